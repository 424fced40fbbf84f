// A map of hexes with a fence and a link, as text and as a PNG.
#include "cli/shell.h"

#include <png.h>

#define ROUTE_ON_HEXES                                                                       \
    "printf '....\\n.#..\\n....\\n' | tilewit path - --from 0,0 --to 3,2 --layout hex-odd-r" \
    " --fence 0,0:1,0 --link 0,2:3,1:5"

static void text_shoves_odd_rows_and_marks_fences_and_links(void **state) {
    (void)state;
    assert_contains(shell(ROUTE_ON_HEXES).out, " S | .   .   .      \n"
                                               "                    \n"
                                               "   \\  #### .   .a   \n"
                                               "      ####          \n"
                                               " .a  >   >   G      \n"
                                               "                    \n"
                                               "found: cost 4 in 4 steps");
}

// A hex is 32 pixels wide and 37 high, so the wall at 1,1 has its centre at 64,46.
static void a_png_gives_a_cell_the_shape_of_a_hex(void **state) {
    (void)state;
    static uint8_t pixels[93][144][3];
    assert_int_equal(shell(ROUTE_ON_HEXES " --png hexes.png").code, 0);
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, "hexes.png"));
    assert_int_equal(image.width, 144);
    assert_int_equal(PNG_IMAGE_SIZE(image), sizeof pixels);
    assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));

    const uint8_t *wall = pixels[46][64];
    assert_memory_equal(pixels[46 - 17][64], wall, 3); // the tip, higher than a square reaches
    for (int side = -1; side <= 1; side += 2) {
        assert_memory_equal(pixels[46 - 8][64 + 14 * side], wall, 3);
        assert_memory_not_equal(pixels[46 - 14][64 + 14 * side], wall, 3); // a square's corner
    }
    assert_memory_equal(pixels[18][32], "\xFF\x87\x5F", 3);  // the fence
    assert_memory_equal(pixels[46][128], "\xD7\x87\xFF", 3); // an end of the link
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_shoves_odd_rows_and_marks_fences_and_links),
        cmocka_unit_test(a_png_gives_a_cell_the_shape_of_a_hex),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
