package dev.kiln.lang.builtins;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.targets.Limits;
import dev.kiln.lang.targets.Target;
import dev.kiln.lang.targets.Version;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class BuiltinsTest {
  private static final Target PLAIN =
      new Target(
          "Plain", Version.CL1_2, 32, Set.of(), Set.of(), Limits.GENERIC, Map.of(), List.of());

  private static String resolve(Target target, String name, String parameters) {
    List<Argument> arguments =
        new BuiltinTypes(target.addressBits())
            .signature(name, "void (" + parameters + ")").parameters().stream()
                .map(Argument::of)
                .toList();
    Resolution resolution = Builtins.of(target).resolve(name, arguments);
    if (resolution instanceof Resolution.Found found) {
      return found.signature().spelling();
    }
    return resolution instanceof Resolution.Unavailable unavailable
        ? "needs " + unavailable.needs()
        : resolution.getClass().getSimpleName();
  }

  private static String resolve(String name, String parameters) {
    return resolve(Target.generic(), name, parameters);
  }

  @Test
  void prefersPromotionThenConversionThenWidening() {
    assertThat(resolve("mul24", "char a, int b")).isEqualTo("int mul24(int x, int y)");
    assertThat(resolve("pow", "float a, int b")).isEqualTo("float pow(float x, float y)");
    assertThat(resolve("fmax", "float4 a, double b")).isEqualTo("float4 fmax(float4 x, float y)");
    assertThat(resolve("pow", "float4 a, float b")).isEqualTo("float4 pow(float4 x, float4 y)");
  }

  @Test
  void mixedTypesAreAmbiguous() {
    assertThat(resolve("min", "int a, uint b")).isEqualTo("Ambiguous");
    assertThat(resolve("pow", "float a, double b")).isEqualTo("Ambiguous");
    assertThat(resolve("sqrt", "int a")).isEqualTo("Ambiguous");
    assertThat(resolve(PLAIN, "sqrt", "int a")).isEqualTo("float sqrt(float x)");
  }

  @Test
  void pointersKeepTheirAddressSpace() {
    assertThat(resolve("vload4", "int i, local float *p"))
        .isEqualTo("float4 vload4(size_t offset, local const float *p)");
    assertThat(resolve("atomic_inc", "private int *p")).isEqualTo("NoMatch");
    assertThat(resolve("vstore2", "int2 v, int i, constant int *p")).isEqualTo("NoMatch");
  }

  @Test
  void saysWhatAMissingNameNeeds() {
    assertThat(resolve("work_group_reduce_add", "int a")).isEqualTo("needs OpenCL C 2.0");
    assertThat(resolve(PLAIN, "sin", "double2 a")).isEqualTo("needs the extension cl_khr_fp64");
    assertThat(Builtins.of(PLAIN).requirement("read_imagef")).isEqualTo("image support");
    assertThat(Builtins.of(PLAIN).requirement("atomic_int")).isEqualTo("OpenCL C 2.0");
    assertThat(Builtins.of(PLAIN).requirement("sin")).isNull();
  }

  @Test
  void reinterpretationKeepsTheSize() {
    assertThat(resolve("as_uint", "uchar4 a")).isEqualTo("uint as_uint(uchar4 value)");
    assertThat(resolve("as_float4", "int3 a")).isEqualTo("float4 as_float4(int3 value)");
    assertThat(resolve("as_uint", "ulong a")).isEqualTo("Rejected");
  }

  @Test
  void everyFunctionHasSignaturesAndADescription() {
    Builtins builtins = Builtins.of(Target.generic().withVersion(Version.CL3_0));
    for (String name : BuiltinTable.INSTANCE.names()) {
      assertThat(builtins.isFunction(name)).as(name).isEqualTo(builtins.requirement(name) == null);
      assertThat(Builtins.describe(name)).as(name).endsWith(".").doesNotContain("{");
    }
  }
}
