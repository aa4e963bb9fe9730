"""The searches of docs/search.md, written again from that page: an oracle for every event and count."""
import collections
import functools
import heapq
import itertools

STEPS = {"r": (0, 1), "d": (1, 0), "l": (0, -1), "u": (-1, 0)}
BACK = dict(zip("rdlu", "lurd"))
METHODS = [(name, None) for name in ["bfs", "bidirectional", "iddfs"]] + list(
    itertools.product(["greedy", "astar", "idastar"], ["misplaced", "manhattan", "linear-conflict", "pattern"]))


def successors(board, width, order="rdlu"):
    blank = board.index(0)
    for move in order:
        row, col = blank // width + STEPS[move][0], blank % width + STEPS[move][1]
        if 0 <= row < len(board) // width and 0 <= col < width:
            after = list(board)
            after[blank], after[row * width + col] = board[row * width + col], 0
            yield move, tuple(after), board[row * width + col]


def only(group, board):
    return tuple(tile if tile in group or not tile else -1 for tile in board)


@functools.lru_cache(None)
def pattern_table(group, goal, width):
    table, heap = {}, [(0, only(group, goal))]
    while heap:
        moves, board = heapq.heappop(heap)
        if board not in table:
            table[board] = moves
            for _, after, tile in successors(board, width):
                heapq.heappush(heap, (moves + (tile > 0), after))
    return table


def estimate(heuristic, board, goal, width):
    """For boards of up to 16 cells."""
    places = [(divmod(board.index(tile), width), divmod(goal.index(tile), width)) for tile in board if tile]
    if heuristic == "misplaced":
        return sum(at != home for at, home in places)
    if heuristic == "pattern":
        cells = sorted(range(len(goal)), key=lambda cell: (cell // width // 2, cell % width))
        tiles = tuple(goal[cell] for cell in cells if goal[cell])
        groups = [tiles[first:first + 4] for first in range(0, len(tiles), 4)]
        return sum(pattern_table(group, goal, width)[only(group, board)] for group in groups)
    total = sum(abs(at[0] - home[0]) + abs(at[1] - home[1]) for at, home in places)
    if heuristic == "linear-conflict":
        for axis, line in {(axis, at[axis]) for at, _ in places for axis in (0, 1)}:
            homes = [home for at, home in places if at[axis] == home[axis] == line]
            stay = max(size for size in range(len(homes) + 1)
                       if any(list(some) == sorted(some) for some in itertools.combinations(homes, size)))
            total += 2 * (len(homes) - stay)
    return total


class Node:
    def __init__(self, number, board, h, parent, move, side):
        self.id, self.board, self.h, self.parent, self.move, self.side = number, board, h, parent, move, side
        self.g = parent.g + 1 if parent else 0

    def path(self):
        return self.parent.path() + self.move if self.parent else ""


class Search:
    """Runs at once. `events` are those of `trace --format json`, and `stored` is the peak."""

    def __init__(self, board, goal, width, algorithm, heuristic=None, weight=1, order="rdlu"):
        self.goal, self.width, self.order = tuple(goal), width, order
        self.algorithm, self.heuristic, self.weight = algorithm, heuristic, weight
        self.events, self.seen, self.ids, self.deepest = [], {}, itertools.count(), 0
        root = self.make(tuple(board))
        run = {"bfs": self.breadth_first, "bidirectional": self.breadth_first, "greedy": self.best_first,
               "astar": self.best_first, "iddfs": self.deepening, "idastar": self.deepening}[algorithm]
        moves = self.found(root) if root.board == self.goal else run(root)
        self.stored = self.deepest + 1 if run == self.deepening else len(self.seen)
        kinds = collections.Counter(event["event"] for event in self.events)
        self.events.append(dict(event="done", length=len(moves), moves=moves, expanded=kinds["expand"],
                                generated=kinds["generate"]))
        if algorithm != "bfs":
            self.events[-1]["optimal"] = not moves or algorithm != "greedy" and weight <= 1

    def f(self, node):
        return node.h if self.algorithm == "greedy" else node.g + self.weight * node.h

    def tell(self, kind, node, **fields):
        if "of" not in fields:
            fields.update(id=node.id, **(dict(g=node.g, h=node.h, f=self.f(node)) if self.heuristic else {}))
        if self.algorithm == "bidirectional":
            fields["side"] = node.side
        if self.algorithm != "bfs" or kind not in ("start", "goal"):
            self.events.append(dict(event=kind, **fields))

    def make(self, board, parent=None, move=None, side="forward"):
        h = estimate(self.heuristic, board, self.goal, self.width) if self.heuristic else 0
        node = self.seen[board] = Node(next(self.ids), board, h, parent, move, parent.side if parent else side)
        self.deepest = max(self.deepest, node.g)
        edge = dict(parent=parent.id, move=move) if parent else {}
        self.tell("generate" if parent else "start", node, depth=node.g, board=list(board), **edge)
        return node

    def expand(self, node):
        self.tell("expand", node)
        return [(move, board) for move, board, _ in successors(node.board, self.width, self.order)]

    def again(self, node, move, known, kind="duplicate"):
        self.tell(kind, node, parent=node.id, move=move, of=known.id)

    def found(self, node):
        self.tell("goal", node)
        return node.path()

    def breadth_first(self, root):
        layers = [[root]] + ([[self.make(self.goal, side="backward")]] if self.algorithm != "bfs" else [])
        while True:
            layer = min(layers, key=len)
            nodes, layer[:] = list(layer), []
            for node in nodes:
                for move, board in self.expand(node):
                    known = self.seen.get(board)
                    if not known:
                        layer.append(self.make(board, node, move))
                        if board == self.goal:
                            return self.found(layer[-1])
                    elif known.side == node.side:
                        self.again(node, move, known)
                    else:
                        self.again(node, move, known, "meet")
                        halves = {node.side: node.path() + move, known.side: known.path()}
                        return halves["forward"] + "".join(BACK[made] for made in reversed(halves["backward"]))

    def best_first(self, root):
        frontier = {root}
        while True:
            node = min(frontier, key=lambda node: (self.f(node), node.h, node.id))
            frontier.remove(node)
            if node.board == self.goal:
                return self.found(node)
            for move, board in self.expand(node):
                known = self.seen.get(board)
                if not known:
                    frontier.add(self.make(board, node, move))
                elif self.algorithm == "astar" and node.g + 1 < known.g:
                    known.parent, known.move, known.g = node, move, node.g + 1
                    self.tell("improve", known, parent=node.id, move=move, depth=known.g,
                              reopened=known not in frontier)
                    frontier.add(known)
                else:
                    self.again(node, move, known)

    def deepening(self, root):
        bound = self.f(root)
        while True:
            self.events.append(dict(event="iteration", bound=bound))
            cut = []
            moves = self.descend(root, bound, cut)
            if moves:
                return moves
            bound = min(cut) if self.heuristic else bound + 1

    def descend(self, node, bound, cut):
        if node.board == self.goal and self.f(node) <= bound:
            return self.found(node)
        if self.f(node) > bound if self.heuristic else node.g == bound:
            cut.append(self.f(node))
            return self.tell("cutoff", node)
        for move, board in self.expand(node):
            if node.parent and board == node.parent.board:
                self.again(node, move, node.parent)
            else:
                moves = self.descend(self.make(board, node, move), bound, cut)
                if moves:
                    return moves


def method_options(algorithm, heuristic):
    return ["--algorithm", algorithm] + (["--heuristic", heuristic] if heuristic else [])
