#include "pictures/directions.h"

const char *direction_word(char move, bool chinese)
{
    switch (move) {
    case 'd':
        return chinese ? "下" : "down";
    case 'l':
        return chinese ? "左" : "left";
    case 'r':
        return chinese ? "右" : "right";
    default:
        return chinese ? "上" : "up";
    }
}
