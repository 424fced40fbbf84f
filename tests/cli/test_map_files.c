// Tiled and LDtk files on the command line.
#include "cli/shell.h"

#define SAVED SOURCE_DIR "/tests/cli/yard-v1.selectors"
#define WALLS " --wall 'layer:Stone walls'"

static const char rows[] = "#####\n#P3E#\n#.#E#\n#####\n";

static int put_maps(void **state) {
    enter_folder(state);
    shell("mkdir maps");
    put_file("maps/yard.tmx",
             "<map orientation='orthogonal' width='5' height='4' tilewidth='8' tileheight='8'>\n"
             "<tileset firstgid='1' source='../set.tsx'/>\n"
             "<layer name='Floor' width='5' height='4'><data encoding='csv'>"
             "0,0,0,0,0, 0,0,2,0,0, 0,0,0,0,0, 0,0,0,0,0</data></layer>\n"
             "<layer name='Stone walls' width='5' height='4'><data encoding='csv'>"
             "1,1,1,1,1, 1,0,0,0,1, 1,0,1,0,1, 1,1,1,1,1</data></layer>\n"
             "<objectgroup name='Actors&#x9b;2J'><object name='spawn' x='12' y='12'/>"
             "<object type='Guard' x='28' y='12'/><object type='Guard' x='28' y='20'/>"
             "</objectgroup></map>");
    put_file("set.tsx", "<tileset name='set' tilewidth='8'><tile id='1' type='Mud'/></tileset>");
    put_file("two.ldtk",
             "{\"defs\":{},\"levels\":[{\"identifier\":\"A\",\"layerInstances\":[{\"__cWid\":1,"
             "\"__cHei\":1,\"__gridSize\":8,\"__identifier\":\"L\"}]},{\"identifier\":\"B\","
             "\"layerInstances\":[{\"__cWid\":3,\"__cHei\":1,\"__gridSize\":8,\"__identifier\":"
             "\"L\",\"__type\":\"IntGrid\",\"intGridCsv\":[1,0,0]}]}]}");
    return 0;
}

static void without_selectors_it_lists_them_and_a_command_that_works(void **state) {
    (void)state;
    outcome got = shell("tilewit level maps/yard.tmx");
    assert_int_equal(got.code, 0);
    assert_contains(got.out, "class:Mud");
    assert_contains(got.out, "'object:Actors??2J'");
    expect_output("tilewit level maps/yard.tmx | tail -n 1 | sh", "#####\n#...#\n#.#.#\n#####\n");
    expect_failure("tilewit field maps/yard.tmx --to 1,1", 2, "object:Guard");
    assert_contains(shell("tilewit level two.ldtk").out, "--level=B");
}

static void selectors_are_saved_and_read_again(void **state) {
    (void)state;
    expect_output("tilewit level maps/yard.tmx --cost 3=class:Mud --enemy object:Guard"
                  " --player object:spawn --save-selectors saved" WALLS,
                  rows);
    expect_output("cmp saved " SAVED " && tilewit level maps/yard.tmx --selectors " SAVED, rows);
    put_file("typo", "tilewit selectors 1\r\n\r\nwall layer:Flor\r\n");
    expect_failure("tilewit level maps/yard.tmx --selectors typo", 1, "typo:3: there is no layer");
    expect_failure("tilewit level maps/yard.tmx --selectors saved --water layer:Flor", 1,
                   "yard.tmx: there is no layer 'Flor'; the closest is 'Floor'");
    expect_failure("tilewit level maps/yard.tmx --selectors set.tsx", 1, "start with the line");
    expect_failure("tilewit level maps/yard.tmx --cost class:Mud", 2, "3=class:Mud");
    assert_contains(shell("tilewit level maps/yard.tmx --wall class:Mod").err,
                    "class:Mod matches no cell; the closest name is Mud");
}

static void places_are_named_in_flags(void **state) {
    (void)state;
    assert_contains(
        shell("tilewit path maps/yard.tmx --from @spawn --to @Guard:2 --json" WALLS).out,
        "[[1,1],[2,1],[3,1],[3,2]]");
    assert_contains(shell("tilewit field maps/yard.tmx --to @guard --json" WALLS).out,
                    "[null,2,1,0,null],[null,3,null,0,null]");
    assert_contains(shell("echo P.E | tilewit path - --from @enemy --to @player --json").out,
                    "[[2,0],[1,0],[0,0]]");
    expect_failure("tilewit path maps/yard.tmx --from @Guard --to 1,1" WALLS, 2, "@Guard:1 to");
    expect_failure("tilewit path maps/yard.tmx --from @Guard:3 --to 1,1" WALLS, 1, "@Guard:2");
    expect_failure("tilewit field maps/yard.tmx --to @span" WALLS, 1, "the closest is 'spawn'");
}

static void one_level_of_several_must_be_named(void **state) {
    (void)state;
    expect_output("tilewit level two.ldtk --level B --wall layer:L", "#..\n");
    expect_output("tilewit level 'two.ldtk#B' --wall layer:L", "#..\n");
    expect_failure("tilewit level two.ldtk --wall layer:L", 2, "two.ldtk#A");
    expect_failure("tilewit match bomber --games 1 --level 'two.ldtk#C' --wall layer:L", 1,
                   "no level 'C'");
    expect_failure("echo . | tilewit level - --wall layer:L", 2, "takes no selector");
}

static void games_are_played_on_a_map(void **state) {
    (void)state;
    outcome got = shell("tilewit match bomber --games 2 --json --level maps/yard.tmx"
                        " --selectors " SAVED);
    assert_string_equal(got.err, "");
    assert_contains(got.out, "\"games\":2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_selectors_it_lists_them_and_a_command_that_works),
        cmocka_unit_test(selectors_are_saved_and_read_again),
        cmocka_unit_test(places_are_named_in_flags),
        cmocka_unit_test(one_level_of_several_must_be_named),
        cmocka_unit_test(games_are_played_on_a_map),
    };
    return cmocka_run_group_tests(tests, put_maps, leave_folder);
}
