package dev.kiln.lang.binder;

import dev.kiln.lang.Carets;
import org.junit.jupiter.api.Test;

class GnuExtensionsTest {
  @Test
  void autoTypeTakesTheTypeOfItsInitialiser() {
    Carets.check(
        """
        void f(global float4 *p) {
          __auto_type v = *p;
          v.xy = v.zw;
          const __auto_type q = p + 1;
          v = *(q = p);
          //    ^ not-assignable: it is const
          local float4 *l = q;
          //                ^ address-space-mismatch: from global to local
          const __auto_type none;
          //    ^^^^^^^^^^^ invalid-specifier: initialised with an expression
        }
        void g(__auto_type x) {}
        //     ^^^^^^^^^^^ invalid-specifier
        """);
  }

  @Test
  void aCastToAGnuVectorKeepsTheBits() {
    Carets.check(
        """
        typedef float floats __attribute__((vector_size(16)));
        typedef short shorts __attribute__((vector_size(8)));
        float4 f(int4 i, shorts s, float4 x) {
          long bits = (long)s;
          s = (shorts)bits;
          s = (shorts)i;
          //  ^^^^^^^^^ vector-conversion
          return (floats)i + x;
        }
        """);
  }

  @Test
  void aStatementExpressionGivesItsLastValueAndCannotBeEntered() {
    Carets.check(
        """
        int f(int x) {
          x = ({ again: if (x--) goto again; if (x) goto out; x;; }) + ({ last: x; });
          goto inside;
          //   ^^^^^^ misplaced-statement: jump into a statement expression
          ({ inside: switch (x) { case 2: x++; } });
          switch (x) { case 0: ({ case 1: x++; }); }
          //                      ^^^^ misplaced-statement: jump into a statement expression
        out:
          return x;
        }
        """);
  }

  @Test
  void aLocalLabelBelongsToItsBlock() {
    Carets.check(
        """
        #define FIND(v) ({ __label__ found, spare; int i = 0; if (v) goto found; i++; spare: found: i; })
        int f(int x) {
          if (x > 9) goto found;
          x = FIND(x) + FIND(x - 1);
          { __label__ inner; inner: x++; }
          goto inner;
          //   ^^^^^ undeclared-label
        found:
          return x;
        }
        """);
  }

  @Test
  void theCountOfAnUnrollPragmaIsAConstant() {
    Carets.check(
        """
        #define UNROLL _Pragma("unroll TWICE(n)")
        #define TWICE(x) (x) * 2
        #define EACH for (int i = 0; i < 4; i++)
        void f(int m) {
          const int n = 4;
        #pragma unroll DEPTH
        //             ^^^^^ undeclared-name
          EACH m++;
        #pragma unroll m
        //             ^ not-constant: the count of '#pragma unroll'
          while (m) m--;
        #pragma unroll (2 - n)
        //             ^^^^^^^ invalid-attribute: negative
          EACH m++;
        #pragma unroll n - 4
          EACH m++;
        #pragma unroll 4 times;
          EACH m++;
          if (m) UNROLL EACH m++;
        }
        """);
  }

  @Test
  void theNamesOfIntelsVideoExtensionAreTakenOnTrust() {
    Carets.check(
        """
        intel_sub_group_avc_ime_payload_t pass(intel_sub_group_avc_ime_payload_t p) { return p; }
        kernel void k(global uint *out, ushort2 at) {
          intel_sub_group_avc_ime_payload_t payload =
              intel_sub_group_avc_ime_initialize(at, CLK_AVC_ME_PARTITION_MASK_ALL_INTEL, 0);
          intel_sub_group_avc_ime_result_t result;
          payload = pass(payload);
          *out = intel_sub_group_avc_ime_get_motion_vectors(result) + missing;
          //                                                          ^^^^^^^ undeclared-name
        }
        """);
  }

  @Test
  void onlyAPermanentVariableFillsAFlexibleMember() {
    Carets.check(
        """
        struct F { int n; int v[]; };
        constant struct F whole = {1, {2, 3}}, flat = {1, 2, 3};
        constant struct F inner[] = {{1, {2}}};
        //                               ^^^ invalid-initializer: no room
        void f(void) {
          struct F empty = {1, {}}, full = {1, 2, 3};
          //                                   ^ invalid-initializer: no room
        }
        """);
  }

  @Test
  void float16IsHalf() {
    Carets.check(
        """
        #pragma OPENCL EXTENSION cl_khr_fp16 : enable
        half f(global _Float16 *p) { return sqrt(*p + (_Float16)1); }
        """);
  }

  @Test
  void theCompilersOwnFunctionsAreConstant() {
    Carets.check(
        """
        constant int sizes[] = {2, 3};
        void f(int i) {
          int a[__builtin_popcount(7) + __builtin_clz(1) + __builtin_ctz(8)];
          _Static_assert(sizeof(a) == 37 * 4, "");
          switch (i) { case sizes[1]: case i: break; }
          //                               ^ not-constant
        }
        """);
  }
}
