package dev.kiln.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.project.runfile.RunFile;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class LiveErrorsTest extends RunCase {
  private static final String KERNEL =
      """
      typedef struct { float3 pos; int id; } Item;
      kernel void k(global Item *items, global uchar *bytes, uint n, float2 v, local int *room, read_only image2d_t picture) {}
      """;
  private static final String RUN =
      """
      [params]
      N = 8
      [buffers]
      items = { count = "N", fields = { id = "i" } }
      bytes = { count = "items.count", fill = 1 }
      [images]
      picture = { size = [4, 2], fill = 0.5 }
      [[step]]
      kernel = "k"
      global = [8]
      args = { items = "items", bytes = "bytes", n = 3, v = [1, 2], room = { local = 4 }, picture = "picture" }
      [[expect]]
      of = "items[7].pos"
      value = 0
      """;

  private void assertError(String old, String replacement, String start) {
    assertThat(RUN).contains(old);
    assertThat(errors(runFile(KERNEL, RUN.replace(old, replacement))))
        .singleElement()
        .asString()
        .startsWith(start);
  }

  @Test
  void aRightRunHasNone() {
    assertThat(errors(runFile(KERNEL, RUN))).isEmpty();
    assertThat(errors(runFile(KERNEL, RUN.replace("n = 3", "n = 'min(N, 64) + CHAR_MAX'"))))
        .isEmpty();
  }

  @Test
  void namesMustExist() {
    assertError("\"k\"", "\"j\"", "\"j\": the program has no kernel 'j'; it has k");
    assertError("n = 3", "m = 3", "m: 'k' has no parameter 'm'");
    assertError("n = 3,", "", "args: 'k' needs an argument for 'uint n'");
    assertError("id = ", "di = ", "di: Item has no field 'di'; it has pos, id");
    assertError("n = 3", "n = \"N + M\"", "M: ");
    assertError("n = 3", "n = \"i\"", "i: ");
    assertError("N = 8", "N = \"N + 1\"", "N: 'N' depends on itself");
    assertError("[7].pos", "[7].size", "\"items[7].size\": Item has no field 'size'");
  }

  @Test
  void whatDoesNotFitIsRefusedWithBothFigures() {
    assertError("fill = 1 ", "fill = 256 ", "256: 256 does not fit uchar (0 to 255)");
    assertError("n = 3", "n = -1", "-1: -1 does not fit uint (0 to 4294967295)");
    assertError("n = 3", "n = 1.5", "1.5: 1.5 does not fit uint");
    assertError("[1, 2]", "[1, 2, 3]", "v: float2 takes 2 values, but this is a list of 3");
    assertError("[1, 2]", "1e39", "1e39: 1e39 does not fit float");
    assertError("fill = 1 ", "values = [1, 2] ", "values: there are 2 values, but 'bytes' has 8");
    assertError("[7]", "[8]", "\"items[8].pos\": the index is 8, but there are only 8");
    assertError(
        "[4, 2]", "[4, 2, 2]", "size: the image is 4 x 2 x 2, but an image2d_t has 2 dimensions");
    assertError("0.5", "1.5", "1.5: 1.5 does not fit a normalised channel");
    assertError(
        "global = [8]",
        "global = [8]\nlocal = [2, 2]",
        "local: the global size has 1 dimensions, but the local size has 2");
    assertError(
        "global = [8]",
        "global = [8]\nlocal = [3]",
        "local: global 8 is not a multiple of local 3");
  }

  @Test
  void argumentsMustBeOfTheirParametersKind() {
    assertError("{ local = 4 }", "4", "4: 'local int *room' takes { local = COUNT }");
    assertError(
        "bytes = \"bytes\"",
        "bytes = \"picture\"",
        "\"picture\": 'global uchar *bytes' takes a name from [buffers]");
    assertError(
        "bytes = \"bytes\"",
        "bytes = \"items\"",
        "items: 'items' is passed as both Item and uchar");
  }

  @Test
  void anImageThatIsReadAsIntegersMustHoldThem() {
    RunFile file =
        runFile(
            "kernel void k(read_only image2d_t in, global uint4 *out) { *out = read_imageui(in, (int2)0); }",
            "[images.in]\nsize = [1, 1]\nformat = 'RGBA/FLOAT'\n[[step]]\nkernel = 'k'\nglobal = 1\nargs = ['in', { null = true }]");
    assertThat(errors(file))
        .singleElement()
        .asString()
        .contains("RGBA/UNSIGNED_INT8, not RGBA/FLOAT");
  }

  @Test
  void expressionsAndLoopsMustEnd() {
    assertError("\"i\"", "\"1 / i\"", "\"1 / i\": division by zero, where i is 0");
    assertError(
        "\"i\"",
        "\"get_global_id(0)\"",
        "\"get_global_id(0)\": a run file cannot work out 'get_global_id'");
    assertError(
        "global = [8]",
        "global = [8]\nloop = { var = 'j', from = 0, while = 'j >= 0', next = 'j + 1' }",
        "'j >= 0': the loops pass the limit of 100000 launches");
  }

  @Test
  void dataFilesAreCheckedToo() throws IOException {
    Files.write(folder.resolve("short.raw"), new byte[5]);
    assertError(
        "fill = 1 ",
        "file = 'short.raw' ",
        "'short.raw': short.raw holds 5 uchar elements (5 bytes), but 'bytes' has 8");
    assertError(
        "fill = 1 ",
        "file = 'none.npy' ",
        "'none.npy': cannot read none.npy: there is no such file");
    assertError("fill = 1 ", "save = 'a.jpg' ", "'a.jpg': JPEG would lose detail");
    assertError("fill = 1 ", "save = 'a.sh' ", "'a.sh': '.sh' is not a kind of data file");
  }
}
