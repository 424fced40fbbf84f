// Wraps a question in a whole C program, which takes the level as `tilewit level` prints it.
import type { Picture } from './picture';
import { topologyInC } from './topology_words';

export function programFor(question: string, levelWords: string, picture: Picture): string {
  const topology = topologyInC(picture);
  const create = topology
    ? 'tw_grid_create_with(tw_level_tiles(level), &topology, NULL, &grid, NULL)'
    : 'tw_grid_create(tw_level_tiles(level), NULL, &grid)';
  const search = question.includes('(search,');
  const body = search
    ? `tw_search *search;
if (tw_search_create(grid, NULL, &search) != TW_OK) {
    return;
}
${question}
tw_search_destroy(search);`
    : question;
  // A line break in a name would end the comment.
  return `// With tilewit installed, save this as ask.c and run:
//   cc ask.c $(pkg-config --cflags --libs --static tilewit-formats) -o ask
//   tilewit level ${levelWords.replace(/\p{Cc}/gu, ' ')} | ./ask
#include <stdio.h>
#include <tilewit/level.h>
#include <tilewit/tilewit.h>

${topology}static void ask(tw_grid *grid) {
${body.replace(/^/gm, '    ')}
}

int main(void) {
    static char text[${picture.rows} * (${picture.columns} + 1)];
    size_t length = fread(text, 1, sizeof text, stdin);
    tw_level *level;
    tw_grid *grid;
    if (tw_level_read(text, length, NULL, &level, NULL) != TW_OK ||
        ${create} != TW_OK) {
        return 1;
    }
    ask(grid);
    tw_grid_destroy(grid);
    tw_level_destroy(level);
}
`;
}
