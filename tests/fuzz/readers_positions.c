// JSON positions, through the program's own `advise`. The first word of the input names the game.
//
// The program ends at a bad position, and leaves its memory to the system. Here it jumps back
// instead, so those leaks are not reported, and a fuzzer must be restarted now and then.
#include "fuzz/readers.h"

#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include "hooks.h"

// NOLINTBEGIN(bugprone-reserved-identifier): LeakSanitizer's, where it is linked in.
__attribute__((weak)) void __lsan_disable(void);
__attribute__((weak)) void __lsan_enable(void);
// NOLINTEND(bugprone-reserved-identifier)

static jmp_buf after_failure;

// Linked in place of _Exit.
_Noreturn void __wrap__Exit(int code) { // NOLINT(bugprone-reserved-identifier)
    require(code == 1);
    longjmp(after_failure, 1);
}

static tw_status advise(const tw_game *game) {
    if (setjmp(after_failure)) {
        return TW_BAD_INPUT;
    }
    // The reading is under test, so the answers may be hasty.
    static const flag haste[] = {
        {"budget", "", FLAG_NUMBER, .most = 1000}, {"agent", "", .kind = FLAG_TEXT}, {0}};
    char *words[] = {"-", "--json", "--budget=1000", "--agent=simple", NULL};
    const command *verb = &hooks_of(game)->advise;
    arguments *given = read_arguments("advise", verb, (const flag *const[]){haste, NULL}, 4, words);
    verb->run(given);
    free_arguments(given);
    return TW_OK;
}

void try_position(trial *run) {
    char name[16] = "";
    const char *space = memchr(run->input.start, ' ', run->input.length);
    size_t length = space ? (size_t)(space - run->input.start) : sizeof name;
    const tw_game *game =
        length < sizeof name ? tw_game_named(memcpy(name, run->input.start, length)) : NULL;
    if (!game || !hooks_of(game)->advise.run) {
        return;
    }
    FILE *const streams[] = {stdin, stdout, stderr};
    stdin = fmemopen((void *)space, run->input.length - length, "r");
    stdout = stderr = fopen("/dev/null", "w");
    if (__lsan_disable) {
        __lsan_disable();
    }
    note_status(run, advise(game));
    if (__lsan_enable) {
        __lsan_enable();
    }
    fclose(stdin);
    fclose(stdout);
    stdin = streams[0];
    stdout = streams[1];
    stderr = streams[2];
}
