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
