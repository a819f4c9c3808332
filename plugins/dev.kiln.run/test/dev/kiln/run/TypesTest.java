package dev.kiln.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.project.runfile.RunFile;
import dev.kiln.run.data.DataArray;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What goes in must be what the device sees, so the kernels here hold the expected values. */
class TypesTest extends RunCase {
  /** For each type, awkward values as a run file spells them, and their bits. */
  private static final Map<String, List<String>> VALUES =
      Map.of(
          "char", List.of("-128=0x80", "127=0x7f", "0xfe=0xfe"),
          "uchar", List.of("255=0xff", "0=0"),
          "short", List.of("-32768=0x8000", "-1=0xffff", "'0xB800'=0xb800"),
          "ushort", List.of("65535=0xffff", "1=1"),
          "int",
              List.of(
                  "-2147483648=0x80000000", "'0xffffffff'=0xffffffff", "0x8000_0001=0x80000001"),
          "uint", List.of("4294967295=0xffffffff", "1=1"),
          "long",
              List.of(
                  "-9223372036854775808=0x8000000000000000",
                  "9007199254740993=0x20000000000001",
                  "'-9223372036854775808'=0x8000000000000000"),
          "ulong",
              List.of(
                  "'0xffffffffffffffffUL'=0xffffffffffffffff",
                  "9223372036854775807=0x7fffffffffffffff",
                  "'18446744073709551614'=0xfffffffffffffffe"),
          "float",
              List.of(
                  "-0.0=0x80000000",
                  "1e-45=1",
                  "'as_float(0x7fa00001)'=0x7fa00001",
                  "-inf=0xff800000",
                  "0.1=0x3dcccccd",
                  "'NAN'=0x7fc00000",
                  "'-NAN'=0xffc00000",
                  "-nan=0xffc00000"),
          "double",
              List.of(
                  "-0.0=0x8000000000000000",
                  "5e-324=1",
                  "nan=0x7ff8000000000000",
                  "-nan=0xfff8000000000000",
                  "'0x1.fffffffffffffp1023'=0x7fefffffffffffff"));

  private static final Map<String, String> BITS = Map.of("float", "uint", "double", "ulong");

  @Test
  void everyScalarAndVectorArrivesBitForBitAndComesBack() {
    StringBuilder kernels = new StringBuilder();
    StringBuilder tables = new StringBuilder("[buffers]\nwrong = { fill = 0, count = 10 }\n");
    StringJoiner parameters = new StringJoiner(", ", "kernel void k(global int *wrong, ", ") {\n");
    StringJoiner arguments =
        new StringJoiner(", ", "[[step]]\nkernel = 'k'\nglobal = 1\nargs = ['wrong', ", "]\n");
    StringBuilder expectations = new StringBuilder("[[expect]]\nof = 'wrong'\nvalue = 0\n");
    int slot = 0;
    for (String type : VALUES.keySet().stream().sorted().toList()) {
      for (int lanes : List.of(1, 2, 3, 4, 8, 16)) {
        String name = "of_" + type + lanes;
        String vector = type + (lanes == 1 ? "" : lanes);
        StringJoiner value = new StringJoiner(", ", lanes == 1 ? "" : "[", lanes == 1 ? "" : "]");
        for (int lane = 0; lane < lanes; lane++) {
          String[] pair = VALUES.get(type).get(lane % VALUES.get(type).size()).split("=");
          String bits = BITS.getOrDefault(type, type);
          value.add(pair[0]);
          kernels.append(
              "wrong[%d] += as_%s(%s[1]%s) != (%s)%sUL;\n"
                  .formatted(
                      slot,
                      bits,
                      name,
                      lanes == 1 ? "" : ".s" + Integer.toHexString(lane),
                      bits,
                      pair[1]));
        }
        parameters.add("global %s *%s".formatted(vector, name));
        arguments.add("'" + name + "'");
        kernels.append("%s[0] = %<s[1];\n".formatted(name));
        tables.append("%s = { values = [7, %s] }\n".formatted(name, value));
        expectations.append("[[expect]]\nof = '%s'\nvalue = %s\n".formatted(name, value));
      }
      slot++;
    }
    assertPasses(
        runFile(
            parameters + kernels.toString() + "}", tables + arguments.toString() + expectations));
  }

  @Test
  void halvesAndValuesOfEveryShapeArrive() {
    String kernel =
        """
        typedef struct { char tag; double wide; short list[3]; struct { uchar3 rgb; } inner; union { int n; float f; }; } Mixed;
        typedef struct __attribute__((packed)) { char tag; int n; } Packed;
        kernel void k(global const half *h, Mixed m, global const Packed *p, long3 v, global int *none, global double *out, global half *back) {
          for (int j = 0; j < 3; j++) out[j] = vload_half(j, h);
          out[3] = m.wide; out[4] = m.list[2]; out[5] = m.inner.rgb.z; out[6] = m.f;
          out[7] = p[1].n; out[8] = v.z; out[9] = none == 0;
          vstore_half(0.1f, 0, back);
        }
        """;
    RunReport report =
        assertPasses(
            runFile(
                kernel,
                """
            [buffers]
            h.values = [65504, 6e-8, 0.333]
            p = { count = 2, fields = { n = "100000000 + i" } }
            out.count = 10
            back.count = 1
            [[step]]
            kernel = "k"
            global = 1
            args = ["h", { wide = 0.1, list = [1, 2, 3], inner.rgb = [4, 5, 6], f = 1.5 }, "p", "(long3)(1, 2, -3)", { null = true }, "out", "back"]
            [[expect]]
            of = "out"
            values = [65504, "0x1p-24", 0.3330078125, 0.1, 3, 6, 1.5, 100000001, -3, 1]
            """));
    assertThat(report.array("back").orElseThrow().text(0)).isEqualTo("0.1");
  }

  @Test
  void everyKindOfImageHoldsItsPixelsWhereKernelsLookForThem() {
    String kernel =
        """
        kernel void k(read_only image1d_t a, read_only image1d_array_t b, read_only image1d_buffer_t c, read_only image2d_t d,
                      read_only image2d_array_t e, read_only image3d_t f, sampler_t s, global float4 *out, write_only image2d_t g) {
          out[0] = read_imagef(a, s, 1.0f);
          out[1] = convert_float4(read_imagei(b, (int2)(2, 1)));
          out[2] = convert_float4(read_imageui(c, 3));
          out[3] = read_imagef(d, (int2)(1, 1));
          out[4] = read_imagef(e, (int4)(1, 2, 1, 0));
          out[5] = read_imagef(f, (int4)(1, 1, 2, 0));
          write_imagef(g, (int2)(1, 0), (float4)(1, 0.2f, 0, 0.6f));
        }
        """;
    RunFile file =
        runFile(
            kernel,
            """
        [buffers.out]
        count = 6
        [images]
        a = { size = [2], format = "RGBA/FLOAT", values = [0, [1, 2, 3, 4]] }
        b = { size = [3], layers = 2, format = "RGBA/SIGNED_INT16", generate = "-i" }
        c = { size = [4], generate = "i" }
        d = { size = [2, 2], format = "BGRA/UNORM_INT8", fill = [255, 0.0, 0, 1.0] }
        e = { size = [2, 3], layers = 2, format = "RGBA/HALF_FLOAT", generate = "i / 2.0" }
        f = { size = [2, 2, 3], format = "R/FLOAT", generate = "i" }
        g = { like = "d", format = "ARGB/UNORM_INT8" }
        [[step]]
        kernel = "k"
        global = 1
        args = ["a", "b", "c", "d", "e", "f", { sampler = "CLK_ADDRESS_CLAMP | CLK_FILTER_LINEAR" }, "out", "g"]
        [[expect]]
        of = "out"
        values = [[0.5, 1, 1.5, 2], -5, 3, [1, 0, 0, 1], 5.5, [11, 0, 0, 1]]
        [[expect]]
        of = "g[1, 0]"
        value = [255, 51, 0, 153]
        """);
    assertPasses(file);
  }

  @Test
  void expressionsMeanWhatTheyMeanOnTheDevice() {
    List<String> expressions =
        List.of(
            "i * 2654435761u >> 7",
            "(uint)i * 2654435761u",
            "-i % 7 + -i / 3",
            "(char)(i * 37)",
            "1 << i",
            "(ulong)-i / 3 % 1000",
            "i == 0 ? -1 : 100 / i",
            "i > 3 && 10 / (i - 3) || !i",
            "~i & 0xf0 ^ 5 | 1",
            "0.1f * i",
            "0.1 * i",
            "(float)(i + 16777217)",
            "floor(i / -3.0f) + round(i * 0.5f) + rint(i * 0.5f) + trunc(i * -0.7f)",
            "fmod(i * 1.5f, 4.0f)",
            "clamp(i, 3L, 9L) + abs(5 - i)",
            "popcount(i) + clz((uint)i)",
            "rotate((uchar)i, (uchar)6)",
            "convert_uchar_sat(i * 9 - 20)",
            "convert_int_rte(i * 0.5f)",
            "as_uint(1.0f / (i + 1)) >> 8",
            "as_uchar4((uint)i * 0x01020304u).z",
            "((int4)(i, 1, 2, 3) < (int4)(5)).x",
            "dot((float2)(i, 2), (float2)(3, 4))",
            "select(1L, 2L, i & 1)",
            "-1 < 1u",
            "sizeof(float3) + INT_MAX",
            "log2(1024.0) + sqrt(4.0 * i * i) + M_PI_F");
    StringBuilder kernel =
        new StringBuilder(
            "typedef struct { double v[%d]; } All;\nkernel void k(global All *out) {\nlong i = get_global_id(0);\n"
                .formatted(expressions.size()));
    expressions.forEach(
        expression ->
            kernel.append(
                "out[i].v[%d] = %s;\n".formatted(expressions.indexOf(expression), expression)));
    String list = String.join("', '", expressions);
    assertPasses(
        runFile(
            kernel + "}",
            "[buffers.out]\ncount = 40\n[[step]]\nkernel = 'k'\nglobal = 40\nargs = ['out']\n[[expect]]\nof = 'out.v'\nvalue = ['"
                + list
                + "']"));
  }

  @Test
  void randomNumbersStayInRangeAndNeverChange() {
    RunReport report =
        assertPasses(
            runFile(
                "kernel void k(global const ulong *a, global const float *b, global const char *c) {}",
                """
            [buffers]
            a = { count = 2, random = { uniform = [0, 18446744073709551616.0], seed = 1234567 } }
            b = { count = 1000, random = { uniform = [2, 3], seed = 1 } }
            c = { count = 1000, random = { uniform = [-2, 2] } }
            [[step]]
            kernel = "k"
            global = 1
            args = ["a", "b", "c"]
            [[expect]]
            of = "b"
            value = 2.5
            abs = 0.5
            """));
    // SplitMix64's first outputs for this seed.
    assertThat(report.array("a").orElseThrow().text(0)).isEqualTo("6457827717110365317");
    assertThat(report.array("a").orElseThrow().text(1)).isEqualTo("3203168211198807973");
    DataArray small = report.array("c").orElseThrow();
    assertThat(Stream.iterate(0, i -> i + 1).limit(1000).map(small::text).distinct())
        .containsExactlyInAnyOrder("-2", "-1", "0", "1");
  }
}
