package dev.kiln.lang.binder;

import dev.kiln.lang.builtins.Builtins;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Names from CUDA, C's library, the host API and shading languages, and what to write instead. */
final class ForeignNames {
  /**
   * Advice on one name.
   *
   * @param replacement what can simply stand in its place, if anything can
   */
  record Advice(ErrorId id, String message, @Nullable String replacement) {}

  /** CUDA's index variables, and the builtins that give one dimension of each. */
  static final Map<String, String> CUDA_INDICES =
      Map.of(
          "threadIdx",
          "get_local_id",
          "blockIdx",
          "get_group_id",
          "blockDim",
          "get_local_size",
          "gridDim",
          "get_num_groups");

  private static final Map<String, String> CUDA_RENAMED =
      pairs(
          "atomicAdd=atomic_add atomicSub=atomic_sub atomicExch=atomic_xchg atomicMin=atomic_min"
              + " atomicMax=atomic_max atomicAnd=atomic_and atomicOr=atomic_or atomicXor=atomic_xor"
              + " atomicCAS=atomic_cmpxchg __popc=popcount __popcll=popcount __clz=clz __mul24=mul24"
              + " __umul24=mul24 __mulhi=mul_hi __umulhi=mul_hi __fdividef=native_divide"
              + " __sinf=native_sin __cosf=native_cos __tanf=native_tan __expf=native_exp"
              + " __logf=native_log __log2f=native_log2 __powf=native_powr __float_as_int=as_int"
              + " __float_as_uint=as_uint __int_as_float=as_float __uint_as_float=as_float");
  private static final Map<String, String> CUDA_REWRITTEN =
      Map.of(
          "__syncthreads",
          "barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)",
          "__threadfence",
          "mem_fence(CLK_GLOBAL_MEM_FENCE)",
          "__threadfence_block",
          "mem_fence(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)",
          "warpSize",
          "get_max_sub_group_size()",
          "__syncwarp",
          "sub_group_barrier(CLK_LOCAL_MEM_FENCE)",
          "__saturatef",
          "clamp(x, 0.0f, 1.0f)",
          "__ldg",
          "*pointer",
          "dim3",
          "uint3");

  /** CUDA's warp functions, without their {@code _sync}, and the sub-group builtins like them. */
  private static final Map<String, String> CUDA_WARP_FUNCTIONS =
      pairs(
          "__shfl=sub_group_shuffle __shfl_up=sub_group_shuffle_up __shfl_down=sub_group_shuffle_down"
              + " __shfl_xor=sub_group_shuffle_xor __ballot=sub_group_ballot __any=sub_group_any __all=sub_group_all");

  private static final Map<String, String> HOST_RENAMED =
      pairs(
          "int8_t=char uint8_t=uchar int16_t=short uint16_t=ushort int32_t=int uint32_t=uint"
              + " int64_t=long uint64_t=ulong nullptr=NULL static_assert=_Static_assert alignof=_Alignof lerp=mix frac=fract labs=abs"
              + " inversesqrt=rsqrt vec2=float2 vec3=float3 vec4=float4 ivec2=int2 ivec3=int3 ivec4=int4");
  private static final Map<String, String> HOST_ABSENT =
      Map.of(
          "malloc calloc realloc free alloca",
          "a kernel cannot allocate memory, so pass a buffer from the host",
          "memset memcpy memmove memcmp strlen strcmp strcpy",
          "write a loop",
          "rand srand random drand48",
          "write a small generator, or pass random numbers in a buffer",
          "assert exit abort",
          "report the failure through a buffer, or with printf",
          "saturate",
          "write clamp(x, 0.0f, 1.0f)",
          "puts fprintf cout",
          "use printf");

  private ForeignNames() {}

  static @Nullable Advice adviceOn(String name, Builtins builtins) {
    String quoted = Wording.quote(name);
    String cuda = CUDA_RENAMED.get(name);
    if (name.startsWith("make_") && builtins.type(name.substring("make_".length())) != null) {
      cuda = "(" + name.substring("make_".length()) + ")";
    }
    String rewritten =
        CUDA_INDICES.containsKey(name)
            ? CUDA_INDICES.get(name) + "(dimension)"
            : CUDA_REWRITTEN.get(name);
    String warpFunction = CUDA_WARP_FUNCTIONS.get(name.replace("_sync", ""));
    if (warpFunction != null) {
      rewritten = warpFunction + "(...) with no mask, on a device that has it";
    }
    if (cuda != null || rewritten != null) {
      return new Advice(
          ErrorId.CUDA_NAME,
          quoted + " is CUDA; in OpenCL C write " + (cuda != null ? cuda + "(...)" : rewritten),
          cuda);
    }
    String renamed = renamed(name, builtins);
    if (renamed != null) {
      return new Advice(
          ErrorId.HOST_NAME,
          quoted + " does not exist in OpenCL C; write " + Wording.quote(renamed),
          renamed);
    }
    for (Map.Entry<String, String> group : HOST_ABSENT.entrySet()) {
      if ((" " + group.getKey() + " ").contains(" " + name + " ")) {
        return new Advice(
            ErrorId.HOST_NAME, quoted + " does not exist in OpenCL C; " + group.getValue(), null);
      }
    }
    return null;
  }

  /** What replaces a call with no arguments, such as {@code __syncthreads()}; null if nothing. */
  static @Nullable String replacementOfCall(String name) {
    return CUDA_REWRITTEN.get(name);
  }

  private static @Nullable String renamed(String name, Builtins builtins) {
    if (name.startsWith("cl_") && builtins.type(name.substring("cl_".length())) != null) {
      return name.substring("cl_".length());
    } else if (name.matches(
        "CL_((FLT|DBL|M)_\\w+|(CHAR|U?SHRT|U?INT|U?LONG|[US]CHAR)_(MIN|MAX|BIT))")) {
      return name.substring("CL_".length());
    }
    String stem = name.substring(0, name.length() - 1);
    return name.endsWith("f") && builtins.isFunction(stem) ? stem : HOST_RENAMED.get(name);
  }

  private static Map<String, String> pairs(String list) {
    Map<String, String> pairs = new HashMap<>();
    for (String pair : list.split(" ", -1)) {
      pairs.put(pair.substring(0, pair.indexOf('=')), pair.substring(pair.indexOf('=') + 1));
    }
    return Map.copyOf(pairs);
  }
}
