# cmake -D PAGE=FOLDER -D OUTPUT=FILE -P embed_page.cmake: writes the folder's files as C arrays.
file(GLOB_RECURSE paths RELATIVE ${PAGE} ${PAGE}/*)
set(arrays "")
set(entries "")
foreach(path ${paths})
  string(MAKE_C_IDENTIFIER "file_${path}" name)
  file(READ ${PAGE}/${path} digits HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${digits}")
  string(APPEND arrays "static const unsigned char ${name}[] = {${bytes}};\n")
  string(APPEND entries "{\"/${path}\", ${name}, sizeof ${name}},\n")
endforeach()
file(WRITE ${OUTPUT}
  "#include \"view/view.h\"\n${arrays}const page_file page_files[] = {\n${entries}{0}};\n")
