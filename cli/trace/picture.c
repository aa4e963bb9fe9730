/* A search as a picture of its tree: how much to show, and the caption. */
#include "pictures/tree.h"
#include "trace/words.h"

#include <inttypes.h>
#include <stdlib.h>

enum { READABLE_NODES = 60, MOST_NODES = 5000 }; /* without --limit, and with it */

void picture_begin(Trace *trace)
{
    trace->recording = (Recording){.most_nodes = trace->limit == UINT64_MAX ? READABLE_NODES : MOST_NODES,
                                   .most_expansions = trace->limit};
    /* The recording has to come out of --memory too. A record is under half of the search's own node. */
    trace->options.memory -= trace->options.memory / 3;
}

static const char *values_legend(const Trace *trace)
{
    if (!trace->options.heuristic)
        return "";
    if (trace->options.algorithm == FEWEST_ALGORITHM_GREEDY)
        return WORDS(trace, ", and its estimate h", "和估计值h");
    if (trace->options.weight == 1)
        return WORDS(trace, ", and g+h=f", "和g+h=f");
    return WORDS(trace, ", and g+weight*h=f", "和g+权重*h=f");
}

static const char *path_shown(const Trace *trace, const Tree *tree)
{
    int64_t boards = 0;
    for (size_t i = 0; i < tree->count; i++)
        boards += tree->nodes[i].record.on_path;
    if (!boards)
        return "";
    return boards > trace->result.length ? WORDS(trace, ", and the whole path", "和整条路径")
                                         : WORDS(trace, ", and the start of the path", "和路径的开头");
}

static void describe_search(const Trace *trace, const Tree *tree, Caption *caption)
{
    const Recording *recording = &trace->recording;
    caption_add(caption, "%s%s", counts_phrase(trace).text,
                recording->iterations > 1
                    ? WORDS(trace, " This is the last iteration.", "图中是最后一轮迭代。")
                    : "");
    const char *yellow = WORDS(trace, " Yellow: the tile that slid.", "黄色：刚移动的数字。");
    caption_add(caption,
                WORDS(trace, "Orange: the path. Dashed: not expanded.%s%s", "橙色：路径。虚线：未扩展。%s%s"),
                trace->format == FORMAT_SVG ? yellow : "",
                trace->options.algorithm == FEWEST_ALGORITHM_BIDIRECTIONAL
                    ? WORDS(trace, " Blue: from the goal.", "蓝色：从目标出发。")
                    : "");
    caption_add(caption,
                WORDS(trace, "An edge says where the blank goes. Under a board: its number%s.",
                      "连线上是空格的移动方向，棋盘下方是编号%s。"),
                values_legend(trace));
    size_t shown = tree->count - (tree->meeting[1] != 0); /* the meeting is drawn twice */
    if (shown < recording->nodes)
        caption_add(caption,
                    WORDS(trace, "Cut down to %zu of %" PRIu64 " nodes: the first ones%s.",
                          "已删减：只画出%zu个节点（共%" PRIu64 "个），即最早的节点%s。"),
                    shown, recording->nodes, path_shown(trace, tree));
}

void picture_end(Trace *trace)
{
    Tree tree = tree_new(&trace->recording, &trace->board, &trace->goal, &trace->options);
    tree.chinese = trace->chinese;
    Caption caption = {0};
    if (trace->parity.solvable) {
        caption_add(&caption, WORDS(trace, "%s: %s", "%s：%s"), method_phrase(trace).text,
                    outcome_phrase(trace).text);
        describe_search(trace, &tree, &caption);
    } else {
        caption_add(&caption, "%s", outcome_phrase(trace).text);
        for (int i = 0; i < REASON_SENTENCES; i++)
            caption_add(&caption, "%s", reason_phrase(trace, i).text);
    }
    if (!tree.nodes[0].tiles)
        caption_add(&caption, WORDS(trace, "Cut down: the boards are too large to draw.",
                                    "已删减：棋盘太大，未画出。"));
    (trace->format == FORMAT_DOT ? print_tree_dot : print_tree_svg)(&tree, &caption);
    tree_free(&tree);
    free(trace->recording.records);
}
