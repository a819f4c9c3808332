package dev.kiln.lang.targets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TargetTest {
  private static final Target SMALL =
      new Target(
          "Small",
          Version.DEFAULT,
          32,
          Set.of(Features.IMAGES),
          Set.of("cl_khr_subgroups"),
          Limits.GENERIC,
          Map.of("__OPENCL_VERSION__", "300"),
          List.of());

  @Test
  void theLastOptionGivesTheVersion() {
    assertThat(Version.askedBy(List.of())).isEqualTo(Version.CL1_2);
    assertThat(Version.askedBy(List.of("-cl-std=CL1.1", "-w", "-cl-std=CL3.0")))
        .isEqualTo(Version.CL3_0);
  }

  @Test
  void featuresAreAbsentBeforeTwoRequiredInTwoAndOptionalInThree() {
    assertThat(Target.generic().has(Features.PIPES)).isFalse();
    assertThat(SMALL.withVersion(Version.CL2_0).has(Features.PIPES)).isTrue();
    assertThat(SMALL.withVersion(Version.CL3_0).has(Features.PIPES)).isFalse();
  }

  @Test
  void namesTheSelectedDeviceThatLacksSomething() {
    Target both = Target.of(List.of(Target.generic(), SMALL));
    assertThat(both.firstLacking(Features.FP64).map(Target::label)).contains("Small");
    assertThat(both.firstLacking(Features.IMAGES)).isEmpty();
  }

  @Test
  void macrosFollowTheDeviceAndTheOptions() {
    assertThat(PredefinedMacros.text(SMALL, List.of("-cl-fast-relaxed-math")))
        .contains(
            "#define __FAST_RELAXED_MATH__ 1\n",
            "#define __OPENCL_VERSION__ 300\n",
            "#define __OPENCL_C_VERSION__ 120\n",
            "#define M_PI_F 3.14159")
        .doesNotContain("cl_khr_fp64", "#define M_PI ", "__LP64__");
    assertThat(PredefinedMacros.text(Target.generic(), List.of()))
        .contains("#define cl_khr_fp64 1\n")
        .doesNotContain("__FAST_RELAXED_MATH__", "__opencl_c_pipes");
  }
}
