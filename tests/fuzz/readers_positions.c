// JSON positions, through the program's own `advise`. The first word of the input names the game.
#include "fuzz/readers.h"

#include <stdio.h>
#include <string.h>

#include "hooks.h"

static tw_status advise(const tw_game *game) {
    // The reading is under test, so the answers may be hasty.
    static const flag haste[] = {
        {"budget", "", FLAG_NUMBER, .most = 1000}, {"agent", "", .kind = FLAG_TEXT}, {0}};
    char *words[] = {"-", "--json", "--budget=1000", "--agent=simple", NULL};
    const advise_command *verb = &hooks_of(game)->advise;
    command shape = {.operand = verb->operand, .flags = verb->flags};
    arguments *given =
        read_arguments("advise", &shape, (const flag *const[]){haste, NULL}, 4, words);
    problem trouble = {0};
    tw_status status = verb->run(given, &trouble);
    require(status == TW_OK || (status == TW_BAD_INPUT && *trouble.message));
    free_arguments(given);
    return status;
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
    note_status(run, advise(game));
    fclose(stdin);
    fclose(stdout);
    stdin = streams[0];
    stdout = streams[1];
    stderr = streams[2];
}
