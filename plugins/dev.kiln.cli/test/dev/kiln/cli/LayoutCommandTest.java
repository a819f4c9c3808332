package dev.kiln.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LayoutCommandTest {
  private static final String BALL =
      "typedef struct { float3 centre; float radius; } Ball;\nkernel void k(global Ball *b) { b->radius = 1; }\n";
  private static final List<String> SCALARS =
      List.of(
          "char", "uchar", "short", "ushort", "int", "uint", "long", "ulong", "float", "double");

  @TempDir Path folder = Path.of("");

  private KilnResult layout(String source, String... options) throws IOException {
    Files.writeString(folder.resolve("a.cl"), source);
    return KilnResult.of(
        folder,
        Stream.concat(Stream.of("layout", "a.cl"), Stream.of(options)).toArray(String[]::new));
  }

  @Test
  void drawsWhatTheManualShows() throws IOException {
    KilnResult result = layout(BALL);
    assertThat(result.status()).isZero();
    assertThat(result.out()).startsWith("Ball: 32 bytes, aligned to 16, 12 of padding\n");
    assertThat(Files.readString(Path.of("../../docs/layout.md")))
        .contains(result.out())
        .contains(layout(BALL, "--header").out().split("#endif\n\n", -1)[1]);
  }

  @Test
  void givesTheSameToScripts() throws IOException {
    assertThat(layout(BALL, "--json").out().replaceAll("\\s", ""))
        .contains(
            "{\"name\":\"radius\",\"type\":\"float\",\"offset\":16,\"size\":4,\"paddingAfter\":12}");
  }

  @Test
  void refusesAProgramWithErrors() throws IOException {
    KilnResult result = layout("typedef struct { flaot x; int y; } P;\n");
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).contains("error").doesNotContain("offset");
  }

  @Test
  void poclAgreesOnRandomStructs() throws IOException {
    KilnResult result = layout(randomStructs(80), "--device", "portable");
    assertThat(result.out().lines().filter(line -> line.endsWith(" agrees.")))
        .as(result.toString())
        .hasSize(80);
    assertThat(result.status()).isZero();
  }

  @Test
  void showsWhereADriverDiffers() throws IOException {
    // Only the driver's own headers define this macro.
    String source =
        "typedef struct {\n#ifdef POCL_DEVICE_ADDRESS_BITS\nlong a;\n#else\nint a;\n#endif\nint b; } S;\n";
    KilnResult result = layout(source, "--device", "portable");
    assertThat(result.out()).contains("the offset of b is 8, not 4.", "the size is 16, not 8.");
    assertThat(result.status()).isEqualTo(1);
  }

  @Test
  void theHeadersAssertsHoldForRandomStructs() throws Exception {
    Files.writeString(folder.resolve("host.c"), layout(randomStructs(80), "--header").out());
    Process gcc =
        new ProcessBuilder("gcc", "-std=c11", "-w", "-fsyntax-only", "host.c")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String printed = new String(gcc.getInputStream().readAllBytes(), UTF_8);
    assertThat(gcc.waitFor()).as(printed).isZero();
    assertThat(Files.readString(folder.resolve("host.c")))
        .contains("static_assert(sizeof(S79) == ");
  }

  private static String randomStructs(int count) {
    Random random = new Random(7);
    StringBuilder source = new StringBuilder("#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n");
    for (int i = 0; i < count; i++) {
      source.append(random.nextInt(6) == 0 ? "typedef union {" : "typedef struct {");
      for (int field = 1 + random.nextInt(6); field > 0; field--) {
        source.append(' ').append(randomField(random, "f" + field, i));
      }
      source.append(" }").append(randomAttribute(random, 5)).append(" S").append(i).append(";\n");
    }
    return source.toString();
  }

  private static String randomField(Random random, String name, int earlierStructs) {
    String type = SCALARS.get(random.nextInt(SCALARS.size()));
    int kind = random.nextInt(12);
    if (kind < 4) {
      type += List.of(2, 3, 4, 8, 16).get(random.nextInt(5));
    } else if (kind == 4 && earlierStructs > 0) {
      type = "S" + random.nextInt(earlierStructs);
    } else if (kind == 5) {
      return "struct { char " + name + "a; " + type + " " + name + "b; };";
    }
    String length = random.nextInt(4) == 0 ? "[" + (1 + random.nextInt(3)) + "]" : "";
    return type + " " + name + length + randomAttribute(random, 12) + ";";
  }

  private static String randomAttribute(Random random, int rarity) {
    return switch (random.nextInt(rarity)) {
      case 0 -> " __attribute__((packed))";
      case 1 -> " __attribute__((aligned(" + (2 << random.nextInt(6)) + ")))";
      default -> "";
    };
  }
}
