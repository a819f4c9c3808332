package dev.kiln.run.signature;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.Analysis;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.RunCase;
import java.util.List;
import org.junit.jupiter.api.Test;

class DefaultRunsTest extends RunCase {
  private Analysis analyze(String kernels) {
    return RUNNER
        .analyze(runFile(kernels, "[[step]]\nkernel = 'k'\nglobal = 1"), Cancellation.NEVER)
        .orElseThrow();
  }

  @Test
  void aDefaultRunStaysInsideItsMemory() {
    Analysis analysis =
        analyze(
            """
            typedef struct { int count; float3 shift; } Settings;
            kernel void gather(global const int *i, global const float *in, global float *out, Settings s, uchar n, global void *raw) {
              if (get_global_id(0) < s.count) out[i[get_global_id(0)]] = in[s.count - 1] + s.shift.z + n;
            }
            kernel void transpose(global const float *in, global float *out, int width, int height, local float *tile) {
              tile[get_local_id(1) * get_local_size(0) + get_local_id(0)] = 0;
              out[get_global_id(0) * height + get_global_id(1)] = in[get_global_id(1) * width + get_global_id(0)];
            }
            kernel __attribute__((reqd_work_group_size(6, 5, 1))) void copy(read_only image2d_t in, sampler_t s, write_only image2d_t out) {
              int2 at = (int2)(get_global_id(0), get_global_id(1));
              write_imageui(out, at, convert_uint4(read_imagef(in, s, at)));
            }
            """);
    assertThat(Signature.allIn(analysis)).hasSize(3);
    for (Signature kernel : Signature.allIn(analysis)) {
      assertPasses(
          RunFile.of(
              folder.resolve("default.run.toml"),
              DefaultRuns.create(kernel, analysis.program().sources(), folder)));
    }
  }

  @Test
  void valuesOutliveAChangeOfSignature() {
    Analysis before =
        analyze("kernel void k(global int *a, global int *gone, float gain, int steps) {}");
    Value.Table run =
        DefaultRuns.create(Signature.allIn(before).get(0), before.program().sources(), folder)
            .with(List.of("step", 0, "args", "gain"), new Value.Real(2.5))
            .with(List.of("step", 0, "args", "steps"), new Value.Whole(7));
    run =
        DefaultRuns.adapt(
            run,
            0,
            Signature.allIn(analyze("kernel void k(float gain, global int *a, int steps) {}"))
                .get(0));
    run =
        DefaultRuns.adapt(
            run,
            0,
            Signature.allIn(analyze("kernel void k(float gain, global int *a, int rounds) {}"))
                .get(0));
    assertThat(((Value.Table) run.list("step").get(0)).table("args").toToml())
        .isEqualTo("{ gain = 2.5, a = \"a\", rounds = 7 }");
    assertThat(run.table("buffers").entries()).containsOnlyKeys("a");
  }
}
