package dev.kiln.lang.targets;

import java.util.LinkedHashMap;
import java.util.Map;

/** The constants that OpenCL C provides as macros, written as {@code NAME=text}. */
final class NamedConstants {
  /** Each also exists as a float, with {@code _F}, and as a half, with {@code _H}. */
  private static final String MATHS =
      """
      M_E=2.718281828459045 M_LOG2E=1.4426950408889634 M_LOG10E=0.4342944819032518
      M_LN2=0.6931471805599453 M_LN10=2.302585092994046 M_PI=3.141592653589793
      M_PI_2=1.5707963267948966 M_PI_4=0.7853981633974483 M_1_PI=0.3183098861837907
      M_2_PI=0.6366197723675814 M_2_SQRTPI=1.1283791670955126 M_SQRT2=1.4142135623730951
      M_SQRT1_2=0.7071067811865476""";

  private static final String ALWAYS =
      """
      NULL=((void*)0) CHAR_BIT=8 CHAR_MAX=127 CHAR_MIN=(-128) SCHAR_MAX=127 SCHAR_MIN=(-128)
      UCHAR_MAX=255 SHRT_MAX=32767 SHRT_MIN=(-32768) USHRT_MAX=65535 INT_MAX=2147483647
      INT_MIN=(-2147483647-1) UINT_MAX=0xffffffff LONG_MAX=0x7fffffffffffffffL
      LONG_MIN=(-0x7fffffffffffffffL-1) ULONG_MAX=0xffffffffffffffffUL FLT_DIG=6 FLT_MANT_DIG=24
      FLT_RADIX=2 FLT_MAX_10_EXP=+38 FLT_MAX_EXP=+128 FLT_MIN_10_EXP=-37 FLT_MIN_EXP=-125
      FLT_MAX=0x1.fffffep127f FLT_MIN=0x1.0p-126f FLT_EPSILON=0x1.0p-23f MAXFLOAT=0x1.fffffep127f
      INFINITY=(1.0f/0.0f) HUGE_VALF=(1.0f/0.0f) NAN=(0.0f/0.0f) FP_ILOGB0=INT_MIN
      FP_ILOGBNAN=INT_MAX CLK_LOCAL_MEM_FENCE=0x01 CLK_GLOBAL_MEM_FENCE=0x02
      CLK_NORMALIZED_COORDS_FALSE=0 CLK_NORMALIZED_COORDS_TRUE=1 CLK_ADDRESS_NONE=0
      CLK_ADDRESS_CLAMP_TO_EDGE=2 CLK_ADDRESS_CLAMP=4 CLK_ADDRESS_REPEAT=6
      CLK_ADDRESS_MIRRORED_REPEAT=8 CLK_FILTER_NEAREST=0x10 CLK_FILTER_LINEAR=0x20 CLK_R=0x10B0
      CLK_A=0x10B1 CLK_RG=0x10B2 CLK_RA=0x10B3 CLK_RGB=0x10B4 CLK_RGBA=0x10B5 CLK_BGRA=0x10B6
      CLK_ARGB=0x10B7 CLK_INTENSITY=0x10B8 CLK_LUMINANCE=0x10B9 CLK_Rx=0x10BA CLK_RGx=0x10BB
      CLK_RGBx=0x10BC CLK_DEPTH=0x10BD CLK_DEPTH_STENCIL=0x10BE CLK_SNORM_INT8=0x10D0
      CLK_SNORM_INT16=0x10D1 CLK_UNORM_INT8=0x10D2 CLK_UNORM_INT16=0x10D3
      CLK_UNORM_SHORT_565=0x10D4 CLK_UNORM_SHORT_555=0x10D5 CLK_UNORM_INT_101010=0x10D6
      CLK_SIGNED_INT8=0x10D7 CLK_SIGNED_INT16=0x10D8 CLK_SIGNED_INT32=0x10D9
      CLK_UNSIGNED_INT8=0x10DA CLK_UNSIGNED_INT16=0x10DB CLK_UNSIGNED_INT32=0x10DC
      CLK_HALF_FLOAT=0x10DD CLK_FLOAT=0x10DE CLK_UNORM_INT24=0x10DF""";

  private static final String DOUBLE =
      """
      DBL_DIG=15 DBL_MANT_DIG=53 DBL_RADIX=2 DBL_MAX_10_EXP=+308 DBL_MAX_EXP=+1024
      DBL_MIN_10_EXP=-307 DBL_MIN_EXP=-1021 DBL_MAX=0x1.fffffffffffffp1023 DBL_MIN=0x1.0p-1022
      DBL_EPSILON=0x1.0p-52 HUGE_VAL=(1.0/0.0)""";

  private static final String HALF =
      """
      HALF_DIG=3 HALF_MANT_DIG=11 HALF_RADIX=2 HALF_MAX_10_EXP=+4 HALF_MAX_EXP=+16
      HALF_MIN_10_EXP=-4 HALF_MIN_EXP=-13 HALF_MAX=0x1.ffcp15h HALF_MIN=0x1.0p-14h
      HALF_EPSILON=0x1.0p-10h""";

  private static final String SINCE_2_0 =
      """
      ATOMIC_FLAG_INIT=0 ATOMIC_VAR_INIT(x)=(x) MAX_WORK_DIM=3 CLK_IMAGE_MEM_FENCE=0x04
      CLK_sRGB=0x10BF CLK_sRGBx=0x10C0 CLK_sRGBA=0x10C1 CLK_sBGRA=0x10C2 CLK_ABGR=0x10C3
      CL_COMPLETE=0 CL_RUNNING=1 CL_SUBMITTED=2 CL_QUEUED=3 CLK_SUCCESS=0 CLK_OUT_OF_RESOURCES=-5
      CLK_INVALID_ARG_SIZE=-51 CLK_INVALID_EVENT_WAIT_LIST=-57 CLK_EVENT_ALLOCATION_FAILURE=-100
      CLK_ENQUEUE_FAILURE=-101 CLK_INVALID_QUEUE=-102 CLK_INVALID_NDRANGE=-160
      CLK_DEVICE_QUEUE_FULL=-161 CLK_ENQUEUE_FLAGS_NO_WAIT=0 CLK_ENQUEUE_FLAGS_WAIT_KERNEL=1
      CLK_ENQUEUE_FLAGS_WAIT_WORK_GROUP=2 CLK_PROFILING_COMMAND_EXEC_TIME=1 CLK_NULL_QUEUE=0
      CLK_NULL_EVENT=__builtin_astype(__SIZE_MAX__,clk_event_t)
      CLK_NULL_RESERVE_ID=__builtin_astype(__SIZE_MAX__,reserve_id_t)""";

  private NamedConstants() {}

  static void addTo(Map<String, String> macros, Target target) {
    add(macros, ALWAYS);
    addMaths(macros, "_F", "f");
    if (target.has(Features.FP64)) {
      add(macros, DOUBLE);
      add(macros, MATHS);
    }
    if (target.has("cl_khr_fp16")) {
      add(macros, HALF);
      addMaths(macros, "_H", "h");
    }
    if (target.atLeast(Version.CL2_0)) {
      add(macros, SINCE_2_0);
    }
    if (target.has("cl_ext_image_raw10_raw12")) {
      add(macros, "CLK_UNSIGNED_INT_RAW10_EXT=0x10E3 CLK_UNSIGNED_INT_RAW12_EXT=0x10E4");
    }
    if (target.atLeast(Version.CL3_0)) {
      add(macros, "CLK_UNORM_INT_101010_2=0x10E0");
    }
  }

  static void add(Map<String, String> macros, String definitions) {
    for (String definition : definitions.replace('\n', ' ').split(" ", -1)) {
      int equals = definition.indexOf('=');
      macros.put(definition.substring(0, equals), definition.substring(equals + 1));
    }
  }

  private static void addMaths(Map<String, String> macros, String nameSuffix, String valueSuffix) {
    Map<String, String> maths = new LinkedHashMap<>();
    add(maths, MATHS);
    for (Map.Entry<String, String> constant : maths.entrySet()) {
      macros.put(constant.getKey().concat(nameSuffix), constant.getValue().concat(valueSuffix));
    }
  }
}
