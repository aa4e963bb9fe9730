#include "judge/trial.h"

#include "common/report.h"
#include "judge/form.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static void explain_signal(int number, Text *why)
{
    static const struct {
        int number;
        const char *name, *meaning;
    } signals[] = {
        {SIGSEGV, "SIGSEGV", "a bad index or pointer, or recursion that is too deep"},
        {SIGBUS, "SIGBUS", "a bad pointer"},
        {SIGABRT, "SIGABRT", "a failed assertion, an uncaught exception or a damaged heap"},
        {SIGFPE, "SIGFPE", "a division by zero"},
        {SIGILL, "SIGILL", "a missing return, or code for another processor"},
        {SIGKILL, "SIGKILL", "a want of memory"},
    };
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        if (signals[i].number == number) {
            text_add(why, "killed by %s, which often means %s", signals[i].name, signals[i].meaning);
            return;
        }
    }
    text_add(why, "killed by signal %d (%s)", number, strsignal(number));
}

static bool answered_every_case(const Judge *judge, const Trial *trial)
{
    Span output = {trial->run->output, trial->run->output_length};
    Complaint complaint = {0};
    checker_accepts(judge, trial->cases, trial->count, output, &complaint);
    free(complaint.why.bytes);
    /* No output at all is a right answer to a solved board, but shows nothing. */
    return output.length && !complaint.case_number;
}

static const char *why_it_went_on(const Judge *judge, const Trial *trial)
{
    const ProgramRun *run = trial->run;
    if (answered_every_case(judge, trial))
        return judge->problem->batch == TO_THE_END
                   ? "It answered every case and went on: does it stop at the end of the input?"
                   : "It answered every case and went on.";
    if (run->ending != RUN_TOO_SLOW)
        return NULL;
    if (run->processor_seconds < run->seconds / 2)
        return "It had a processor for under half that time: it waits for something, or the machine is busy.";
    for (size_t i = 0; judge->problem->no_solution && i < trial->count; i++)
        if (answer_length(judge, &trial->cases[i]) < 0)
            return "A board here has no solution. Counting inversions tells that with no search.";
    return NULL;
}

static Verdict decide(const Judge *judge, const Program *program, Trial *trial)
{
    const ProgramRun *run = trial->run;
    Text *why = &trial->complaint.why;
    if (run->ending == RUN_TOO_SLOW || run->ending == RUN_TOO_MUCH_OUTPUT)
        trial->hint = why_it_went_on(judge, trial);
    if (run->ending == RUN_TOO_SLOW) {
        text_add(why, "still running after the time limit of %g s; --time-limit sets it",
                 program->time_limit);
        return VERDICT_TOO_SLOW;
    }
    if (run->ending == RUN_TOO_MUCH_OUTPUT) {
        text_add(why, "stopped after %d MiB of output", OUTPUT_LIMIT >> 20);
        return VERDICT_TOO_MUCH;
    }
    if (run->ending == RUN_SIGNALLED)
        explain_signal(run->code, why);
    else if (run->code)
        text_add(why, "exits with status %d, and a judge wants 0", run->code);
    if (why->length)
        return VERDICT_CRASH;
    Span output = {run->output, run->output_length};
    return checker_accepts(judge, trial->cases, trial->count, output, &trial->complaint) ? VERDICT_PASSED
                                                                                         : VERDICT_WRONG;
}

Trial trial_run(const Judge *judge, const Program *program, const Case *cases, size_t count)
{
    Trial trial = {.cases = need(malloc(count * sizeof *cases)), .count = count};
    memcpy(trial.cases, cases, count * sizeof *cases);
    form_write_input(&trial.input, judge->problem, cases, count);
    trial.run = program_run(program, span_of(&trial.input));
    trial.verdict = decide(judge, program, &trial);
    return trial;
}

void trial_free(Trial *trial)
{
    free(trial->cases);
    free(trial->input.bytes);
    free(trial->complaint.why.bytes);
    program_run_free(trial->run);
    *trial = (Trial){0};
}
