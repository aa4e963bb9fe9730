#include "common/progress.h"

#include "common/output.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

enum { BAR_WIDTH = 20 };
static const double QUIET_SECONDS = 0.5, REDRAW_SECONDS = 0.1;

static atomic_bool caught, drawn;
static bool shares_screen;
static double next_draw, stage_start, stage_first_fraction;
static char stage[96];

double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static void on_interrupt(int number)
{
    (void)number;
    caught = true;
}

void catch_interrupt(bool on)
{
    struct sigaction action;
    if (sigaction(SIGINT, NULL, &action) || action.sa_handler == SIG_IGN) /* as in a background job */
        return;
    action = (struct sigaction){.sa_flags = (int)SA_RESETHAND | SA_RESTART};
    action.sa_handler = on ? on_interrupt : SIG_DFL;
    sigaction(SIGINT, &action, NULL);
}

bool interrupted(void)
{
    return caught;
}

static void write_span(char *text, size_t size, double seconds)
{
    long whole = seconds < 1e9 ? (long)(seconds + 0.5) : 1000000000;
    if (whole >= 3600)
        snprintf(text, size, "%ld:%02ld:%02ld", whole / 3600, whole / 60 % 60, whole % 60);
    else
        snprintf(text, size, "%ld:%02ld", whole / 60, whole % 60);
}

static void draw(double fraction, double elapsed)
{
    char line[256], span[32], bar[BAR_WIDTH + 1] = "";
    double gained = fraction - stage_first_fraction;
    bool estimate = fraction >= 0 && gained > 0;
    write_span(span, sizeof span, estimate ? elapsed * (1 - fraction) / gained : elapsed);
    int bounce = (int)(elapsed / REDRAW_SECONDS) % BAR_WIDTH;
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = (fraction < 0 ? i == bounce : i < (int)(fraction * BAR_WIDTH)) ? '#' : '.';
    if (fraction < 0)
        snprintf(line, sizeof line, "[%s] %s  %s", bar, span, stage);
    else
        snprintf(line, sizeof line, "[%s] %3d%%  %s%s  %s", bar, (int)(fraction * 100), span,
                 estimate ? " left" : "", stage);

    struct winsize window = {0};
    int columns = !ioctl(STDERR_FILENO, TIOCGWINSZ, &window) && window.ws_col ? window.ws_col : 80;
    shares_screen = isatty(STDOUT_FILENO);
    fprintf(stderr, "\r%.*s\033[K", columns - 1, line);
    drawn = true;
}

bool progress_show(void *unused, const fewest_progress *progress)
{
    (void)unused;
    double time = now();
    if (next_draw == 0)
        next_draw = time + QUIET_SECONDS;
    /* A stage keeps its clock while only the part after a colon changes: "census: depth 12". */
    size_t name = strcspn(progress->stage, ":");
    if (strncmp(stage, progress->stage, name) != 0 || progress->fraction < stage_first_fraction) {
        stage_start = time;
        stage_first_fraction = progress->fraction;
    }
    snprintf(stage, sizeof stage, "%s", progress->stage);
    if (time >= next_draw) {
        next_draw = time + REDRAW_SECONDS;
        out_keep_up();
        if (isatty(STDERR_FILENO))
            draw(progress->fraction, time - stage_start);
    }
    return !caught;
}

void progress_clear(void)
{
    if (drawn && atomic_exchange(&drawn, false))
        fputs("\r\033[K", stderr);
}

void progress_make_room(void)
{
    if (drawn && shares_screen)
        progress_clear();
}
