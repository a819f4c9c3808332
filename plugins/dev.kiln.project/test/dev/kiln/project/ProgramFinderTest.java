package dev.kiln.project;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.Program;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgramFinderTest {
  @TempDir Path root;
  private final Map<Path, String> unsaved = new HashMap<>();
  private final ProgramFinder finder =
      new ProgramFinder(
          path ->
              unsaved.containsKey(path)
                  ? new SourceFile(path, unsaved.get(path))
                  : Sources.disk().read(path));

  @Test
  void eachFileThatNoOtherIncludesIsAProgram() throws IOException {
    write("a.cl", "#include \"sub/part.cl\"\n/*\n#include \"b.cl\"\n*/ // #include \"b.cl\"");
    write("b.cl", "  #  include <common.h>");
    write("sub/part.cl", "#include \"common.h\"");
    write(".hidden/c.cl", "");
    Path header = write("common.h", "");
    assertThat(names(finder.under(root))).containsExactly("a.cl", "b.cl");
    assertThat(names(finder.using(header))).containsExactly("a.cl", "b.cl");
  }

  @Test
  void reachesFilesThatAreOnlyTestedForOrNamedOnAContinuedLine() throws IOException {
    Path main =
        write(
            "main.cl",
            "#if 1 && \\\r\n __has_include(\"tested.h\")\n#endif\n#include \\\n <far.h>\n");
    List<Path> headers = List.of(write("tested.h", ""), write("far.h", ""));
    List<Program> programs = finder.named(main);
    assertThat(finder.filesOf(programs).get(programs.get(0))).containsAll(headers);
  }

  @Test
  void followsComputedIncludes() throws IOException {
    write("kiln.toml", "defines = { FOLDER = \"lib\", KIND = \"fast\" }");
    write(
        "main.cl",
        """
        #include STRING(FOLDER/one.cl)
        #define TWO STRING(HOST_FOLDER/two.cl) // the second
        #include TWO
        #include STRING(KIND.cl)
        """);
    write("lib/one.cl", "");
    write("two.cl", "");
    write("fast.cl", "");
    assertThat(names(finder.under(root))).containsExactly("main.cl");
  }

  @Test
  void followsAnIncludeWhoseNameIsPasted() throws IOException {
    write("main.cl", "#define S(x) #x\n#define FOR(type) S(sum_##type.cl)\n#include FOR(int)\n");
    write("sum_int.cl", "");
    assertThat(names(finder.under(root))).containsExactly("main.cl");
  }

  @Test
  void anEntryJoinsSourcesAndMakesAnIncludedFileAProgram() throws IOException {
    write(
        "kiln.toml",
        "[[program]]\nsources = ['a.cl', 'b.cl']\n[[program]]\nsources = ['part.cl']\n");
    write("a.cl", "");
    Path second = write("b.cl", "");
    write("c.cl", "#include \"part.cl\"");
    Path part = write("part.cl", "");
    assertThat(names(finder.under(root))).containsExactly("a.cl+b.cl", "c.cl", "part.cl");
    assertThat(names(finder.named(second))).containsExactly("a.cl+b.cl");
    assertThat(names(finder.using(part))).containsExactly("part.cl", "c.cl");
  }

  @Test
  void usersAreSoughtUnderTheNearestConfigurationElseInTheFolder() throws IOException {
    write("src/main.cl", "#include \"../lib/util.h\"");
    Path header = write("lib/util.h", "");
    assertThat(names(finder.using(header))).containsExactly("lib/util.h");
    write("kiln.toml", "format = 1");
    assertThat(names(finder.using(header))).containsExactly("src/main.cl");
    assertThat(finder.under(root.resolve("lib"))).isEmpty();
  }

  @Test
  void aNamedKernelFileIsItsOwnProgramEvenIfIncluded() throws IOException {
    write("main.cl", "#include \"part.cl\"");
    assertThat(names(finder.named(write("part.cl", "")))).containsExactly("part.cl");
  }

  @Test
  void filesThatIncludeEachOtherGiveOneProgram() throws IOException {
    write("a.cl", "#include \"b.cl\"");
    write("b.cl", "#include \"a.cl\"");
    assertThat(names(finder.under(root))).containsExactly("a.cl");
  }

  @Test
  void seesSavedAndUnsavedChanges() throws IOException {
    Path main = write("main.cl", "");
    Path part = write("part.cl", "");
    assertThat(names(finder.under(root))).containsExactly("main.cl", "part.cl");
    write("main.cl", "#include \"part.cl\"");
    assertThat(names(finder.using(part))).containsExactly("main.cl");
    finder.using(main);
    unsaved.put(main, "");
    assertThat(names(finder.using(part))).containsExactly("part.cl");
  }

  @Test
  void reachesTheFilesThatTheCompilerWouldChoose() throws IOException {
    write("kiln.toml", "include = ['first', 'second']");
    Path main = write("a.cl", "#include \"sub/part.h\"");
    Path part = write("sub/part.h", "#include <lib.h>");
    write("sub/lib.h", "");
    Path first = write("first/lib.h", "#include_next <lib.h>");
    Path second = write("second/lib.h", "");
    assertThat(finder.filesOf(finder.named(main)).values())
        .containsExactly(Set.of(main, part, first, second));
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    return Files.writeString(root.resolve(name), text);
  }

  private List<String> names(List<Program> programs) {
    return programs.stream()
        .map(
            p -> p.sources().stream().map(s -> root.relativize(s).toString()).collect(joining("+")))
        .toList();
  }
}
