package dev.kiln.lang.binder;

import dev.kiln.lang.Carets;
import org.junit.jupiter.api.Test;

class EnqueueKernelTest {
  @Test
  void thePlaceOfTheBlockChoosesTheForm() {
    Carets.check(
        """
        void f(queue_t q, ndrange_t range) {
          clk_event_t before[2], after;
          int r = enqueue_kernel(q, 0, range, 2, before, &after, ^{});
          r = enqueue_kernel(q, 0, range, 0, NULL, NULL, ^(local void *p) {}, 8);
          r = enqueue_kernel(q, 0, range, ^(local void *a, local void *b, local void *c, local void *d) {}, 1, 0, 0, 4);
          r = enqueue_kernel(q, 0, range, 0, NULL, NULL, ^(local void *p) {});
          //  ^^^^^^^^^^^^^^ builtin-argument: one integer size after the block
          r = enqueue_kernel(q, 0, range, 1, before, &r, ^{});
          //  ^^^^^^^^^^^^^^ builtin-argument: pointer to 'clk_event_t', or NULL, for 'event'
        }
        """,
        "-cl-std=CL2.0");
  }
}
