// options: -cl-std=CL1.1
static void a1(void) { } // invalid-specifier
int a2(float x) { return !x; } // invalid-operands
int a3(float x) { return x && 1; } // invalid-operands
int a4(int x) { return !x && x; }
int a5(int x) { return popcount(x); } // missing-feature
