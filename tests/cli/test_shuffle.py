"""fewest shuffle."""
import hashlib
import json

from support import CommandTest

# Users keep seeds: these must never change.
PINNED = [
    ("2x2 --count 50 --seed 0", "5c54a9da9ff95089"),
    ("4x4 --count 1000 --seed 18446744073709551615", "4ed9b47db951dd7c"),
    ("7x3 --count 100 --seed 5 --goal spiral", "70860d963e579432"),
    ("256x256 --seed 3", "46ab4ae3b4e06930"),
    ("3x3 --count 100 --seed 4 --distance 24", "d8db3d302b490935"),
    ("2x5 --count 20 --seed 4 --distance 30 --goal blank-first", "eb5046933a718c45"),
    ("4x3 --count 10 --seed 6 --distance 36", "6c61d998978536a5"),
    ("4x4 --count 5 --seed 6 --distance 36", "4af2ef2094c4db78"),
    ("5x5 --count 5 --seed 7 --distance 30 --goal spiral", "829e7a59081cba88"),
    ("20x2 --count 10 --seed 8 --distance 40", "4686c3122f8b01c7"),
    ("30x30 --count 5 --seed 8 --distance 300", "7034b8ad87f3f5e2"),
]


class ShuffleTest(CommandTest):
    def test_a_seed_gives_the_same_boards_for_ever(self):
        self.assertEqual(self.output("shuffle", "--count", 2, "--seed", 1), "0 5 1/8 2 6/4 3 7\n0 6 2/1 5 7/4 8 3\n")
        for words, digest in PINNED:
            for more in (["--threads", 1], ["--threads", 3, "--memory", "16M"]):
                with self.subTest(words=words, more=more):
                    text = self.output("shuffle", *words.split(), *more)
                    self.assertEqual(hashlib.sha256(text.encode()).hexdigest()[:16], digest)

    def test_more_boards_only_add_to_the_end(self):
        for words in (["5x4"], ["--distance", 12], ["4x4", "--distance", 12]):
            few, many = (self.output("shuffle", *words, "--seed", 9, "--count", count) for count in (3, 7))
            self.assertEqual(few.splitlines(), many.splitlines()[:3])
        self.assertEqual(self.output("shuffle", "--count", 0), "")

    def test_without_a_seed_runs_differ(self):
        self.assertNotEqual(self.output("shuffle", "6x6"), self.output("shuffle", "6x6"))

    def test_solve_reads_every_format_and_agrees_on_the_distance(self):
        for size, distance in (("2x2", 6), ("3x3", 31), ("2x4", 20), ("4x3", 30), ("5x5", 30), ("12x9", 40)):
            for form in ("text", "json", "csv"):
                with self.subTest(size=size, form=form):
                    boards = self.output("shuffle", size, "--distance", distance, "--count", 3, "--seed", 2,
                                         "--format", form)
                    self.assertEqual(self.output("solve", stdin=boards), f"{distance}\n" * 3)

    def test_formats(self):
        words = ("shuffle", "3x2", "--distance", 0, "--format")
        self.assertEqual(self.output(*words, "csv"), "width,height,board\n3,2,1 2 3/4 5 0\n")
        self.assertEqual(json.loads(self.output(*words, "json")),
                         {"width": 3, "height": 2, "board": [1, 2, 3, 4, 5, 0]})

    def test_a_goal_gives_the_size_and_the_parity(self):
        goal = "2 1 3 4/5 6 7 0"
        self.assertEqual(self.output("shuffle", "--goal", goal, "--distance", 0), goal + "\n")
        boards = self.output("shuffle", "--goal", self.write("goal.txt", goal), "--count", 20)
        self.assertNotIn("-1", self.output("solve", "--goal", goal, stdin=boards))
        self.assertEqual(self.output("solve", stdin=boards), "-1\n" * 20)

    def test_refusals(self):
        self.refused("shuffle", "--distance", 32, says="no 3x3 board needs 32 moves.* 31")
        self.refused("shuffle", "--distance", 31, "--goal", "spiral", says="hardest need 30")
        self.refused("shuffle", "2x2", "--distance", 2000000000, says="hardest need 6")
        self.refused("shuffle", "4x4", "--distance", 61, says="at most 60")
        self.refused("shuffle", "--distance", -1, says="--distance")
        self.refused("shuffle", "--seed", "soon", says="--seed")
        self.refused("shuffle", "257x2", says="256")
        self.refused("shuffle", "3x3", "4x4", says="one size")
        self.refused("shuffle", "4x4", "--goal", "1 2/3 0", says="4x4.*2x2")
