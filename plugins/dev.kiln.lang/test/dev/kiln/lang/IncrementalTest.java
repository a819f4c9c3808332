package dev.kiln.lang;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.preprocessor.Preprocessed;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.tree.BoundDeclaration;
import dev.kiln.lang.tree.PlacedDeclaration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Reuse must change nothing but the time taken. */
class IncrementalTest {
  private static final String[] NAMES = {"main.cl", "shared.h", "body.h"};

  private static final String CALLS =
      """
      typedef struct { char tag; int value; } Padded;
      constant int large[20000] = {1};
      int absent(int n);
      int middle(int n);
      inline int leaf(int n) { %s return n; }
      int spare(int n) { %s return n; }
      typedef int later;
      int middle(int n) { %s return leaf(n); }
      constant int counter = 1;
      int top(int n) { %s return middle(n) + 1; }
      kernel void first(global Padded *all, int n) { %s all[top(get_local_id(0))].value = n; }
      kernel void second(global int *all, int n) { %s all[middle(n)] = get_global_id(0); }
      """;
  private static final List<String> STATEMENTS =
      List.of(
          "",
          "n++;",
          "n = 0;",
          "n += get_local_id(0);",
          "if (n) barrier(CLK_LOCAL_MEM_FENCE);",
          "barrier(CLK_LOCAL_MEM_FENCE);",
          "n = large[n];",
          "n = middle(n);",
          "n = spare(n);",
          "n = absent(n);",
          "extern int leaf(int n);",
          "later * unused;",
          "n = countr;",
          "n = counter",
          "{",
          "}",
          "return 0; } int other(int n) {",
          IntStream.range(0, 60)
              .mapToObj("n = countr%d;"::formatted)
              .collect(Collectors.joining()));

  @Test
  void anySequenceOfEditsGivesWhatAFreshStartGives() {
    String sample = WarmUp.sample();
    int split = sample.indexOf("kernel void step");
    String[] original = {
      "#include \"shared.h\"\n"
          + sample.substring(split).replace("/* EDIT */", "\n#include \"body.h\"\n"),
      sample.substring(0, split),
      "{ int line = __LINE__ + GROUP; (void)line; }\n"
    };
    for (int seed = 0; seed < Integer.getInteger("kiln.sequences", 25); seed++) {
      RandomEdits edits = new RandomEdits(seed * 0x9E3779B97F4A7C15L);
      String[] texts = original.clone();
      MemoryFiles bench = new MemoryFiles();
      for (int step = 0; step < 20; step++) {
        int file = edits.below(5) % 3;
        texts[file] = edits.below(4) == 0 ? original[file] : edits.edit(texts[file]);
        for (int i = 0; i < NAMES.length; i++) {
          bench.put(NAMES[i], texts[i]);
        }
        assertAsFromScratch(bench, seed, step);
      }
    }
  }

  /** Long runs of plain declarations are replayed as a whole. */
  @Test
  void editsOfALongFileGiveWhatAFreshStartGives() {
    String original =
        IntStream.range(0, 200)
            .mapToObj(
                n ->
                    n % 40 == 7
                        ? "#ifndef x\nenum { e%d };\n#endif\n".formatted(n)
                        : "int f%d(int x) { return x + GROUP; }\n".formatted(n))
            .collect(Collectors.joining("", "#define GROUP 1\n", ""));
    for (int seed = 0; seed < Integer.getInteger("kiln.sequences", 25) / 5; seed++) {
      RandomEdits edits = new RandomEdits(seed * 0x9E3779B97F4A7C15L);
      MemoryFiles bench = new MemoryFiles();
      String text = original;
      for (int step = 0; step < 20; step++) {
        text = step % 7 == 6 ? original.replace("GROUP 1", "GROUP e" + step) : edits.edit(text);
        bench.put("main.cl", text);
        assertAsFromScratch(bench, seed, step);
      }
    }
  }

  /** Such edits keep the scope and often the call graph, which are then not made again. */
  @Test
  void editsOfBodiesReachAllThatDependsOnThem() {
    for (int seed = 0; seed < Integer.getInteger("kiln.sequences", 25); seed++) {
      Random random = new Random(seed * 0x9E3779B97F4A7C15L);
      String[] slots = new String[CALLS.split("%s", -1).length - 1];
      Arrays.fill(slots, "");
      MemoryFiles bench = new MemoryFiles();
      for (int step = 0; step < 30; step++) {
        slots[random.nextInt(slots.length)] = STATEMENTS.get(random.nextInt(STATEMENTS.size()));
        bench.put("main.cl", CALLS.formatted((Object[]) slots));
        assertAsFromScratch(bench, seed, step);
      }
    }
  }

  @Test
  void anEditInsideAFunctionRedoesThatFunctionAlone() {
    String sample = WarmUp.sample();
    MemoryFiles bench = new MemoryFiles().put("main.cl", sample);
    List<BoundDeclaration> before = boundOf(bench.analyze());
    bench.put("main.cl", sample.replace("return seed;", "seed++;\n\nreturn seed;"));
    List<BoundDeclaration> redone = new ArrayList<>(boundOf(bench.analyze()));
    redone.removeAll(before);
    assertThat(redone)
        .extracting(each -> each.definition().symbol().name())
        .containsExactly("scramble");
  }

  @Test
  void programsShareWhatTheirDifferencesLeaveAlone() {
    MemoryFiles bench =
        new MemoryFiles()
            .put("a.cl", "#define N 1\n#include \"h.h\"\n")
            .put("b.cl", "#define N 2\n#include \"h.h\"\n")
            .put("h.h", "int same(void) { return 0; }\nint differs(void) { return N; }\n");
    Frontend frontend = new Frontend(bench);
    List<BoundDeclaration> a = boundOf(frontend.analyze(Program.of(MemoryFiles.path("a.cl"))));
    List<BoundDeclaration> b = boundOf(frontend.analyze(Program.of(MemoryFiles.path("b.cl"))));
    assertThat(b.get(0)).isSameAs(a.get(0));
    assertThat(b.get(1)).isNotSameAs(a.get(1));
  }

  @Test
  void anEditedFileKnowsItsLines() {
    Random random = new Random(1);
    SourceFile file = new SourceFile(MemoryFiles.path("main.cl"), "a\r\nb\n");
    for (int step = 0; step < 2000; step++) {
      int start = random.nextInt(file.text().length() + 1);
      int end = Math.min(file.text().length(), start + random.nextInt(3));
      file = file.edited(start, end, List.of("", "\r", "\n", "x", "\nx\r").get(random.nextInt(5)));
      assertThat(lineStarts(file)).isEqualTo(lineStarts(new SourceFile(file.path(), file.text())));
    }
  }

  private static void assertAsFromScratch(MemoryFiles bench, int seed, int step) {
    assertThat(describe(bench.analyze()))
        .as("seed %d, step %d", seed, step)
        .isEqualTo(describe(bench.analyzeFromScratch()));
  }

  private static int[] lineStarts(SourceFile file) {
    return IntStream.rangeClosed(1, file.lineCount()).map(file::lineStart).toArray();
  }

  private static List<BoundDeclaration> boundOf(Analysis analysis) {
    return analysis.declarations().stream().map(PlacedDeclaration::bound).toList();
  }

  private static String describe(Analysis analysis) {
    StringJoiner text = new StringJoiner("\n");
    analysis.diagnostics().forEach(diagnostic -> text.add(diagnostic.toString()));
    for (PlacedDeclaration declaration : analysis.declarations()) {
      declaration
          .bound()
          .declarations()
          .forEach(node -> text.add(declaration.span(node).toString()));
    }
    Preprocessed preprocessed = analysis.preprocessed();
    for (SourceFile file : preprocessed.files()) {
      text.add(preprocessed.inactiveRegions(file.path()).toString());
      preprocessed
          .macroUses(file.path())
          .forEach(use -> text.add(use.name() + " " + use.definition().name()));
    }
    return text.add(preprocessed.includes().toString()).add(preprocessed.text()).toString();
  }
}
