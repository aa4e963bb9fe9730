#include "tables/shape.h"

enum { FLIP_COLUMNS = 1, FLIP_ROWS = 2, TRANSPOSE = 4, SYMMETRIES = 8 };

static int image_of(int width, int height, int cell, int symmetry)
{
    int row = symmetry & FLIP_ROWS ? height - 1 - cell / width : cell / width;
    int col = symmetry & FLIP_COLUMNS ? width - 1 - cell % width : cell % width;
    return symmetry & TRANSPOSE ? col * height + row : row * width + col;
}

Views fw_views_of(int width, int height, int goal_blank)
{
    Views views = {.shape = {width < height ? width : height, width < height ? height : width, INT8_MAX}};
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        if ((symmetry & TRANSPOSE ? height : width) != views.shape.width)
            continue;
        int blank = image_of(width, height, goal_blank, symmetry);
        if (blank < views.shape.goal_blank) {
            views.shape.goal_blank = blank;
            views.count = 0;
        }
        if (blank > views.shape.goal_blank || views.count == MAX_VIEWS)
            continue;
        for (int cell = 0; cell < width * height; cell++)
            views.cell[views.count][cell] = (uint8_t)image_of(width, height, cell, symmetry);
        views.count++;
    }
    return views;
}
