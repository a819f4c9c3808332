package dev.kiln.device.worker;

import dev.kiln.device.Units;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Words every property that a driver gives for a device. */
final class DeviceProperties {
  private static final String FLOAT_FLAGS =
      "flags denorm,inf_nan,round_to_nearest,round_to_zero,round_to_inf,fma,soft_float,correctly_rounded_divide_sqrt";
  private static final String ATOMIC_FLAGS =
      "flags relaxed,acq_rel,seq_cst,work_item,work_group,device,all_devices";

  /**
   * Each row is a query's number, its name after CL_, how to word it and, for flags and choices,
   * their names.
   */
  private static final String TABLE =
      """
      0902 PLATFORM_NAME text
      0903 PLATFORM_VENDOR text
      0901 PLATFORM_VERSION text
      0900 PLATFORM_PROFILE text
      0904 PLATFORM_EXTENSIONS text
      102B DEVICE_NAME text
      102C DEVICE_VENDOR text
      1001 DEVICE_VENDOR_ID hex
      1000 DEVICE_TYPE flags default,CPU,GPU,accelerator,custom
      102F DEVICE_VERSION text
      102D DRIVER_VERSION text
      102E DEVICE_PROFILE text
      103D DEVICE_OPENCL_C_VERSION text
      1066 DEVICE_OPENCL_C_ALL_VERSIONS versions
      106F DEVICE_OPENCL_C_FEATURES names
      1030 DEVICE_EXTENSIONS text
      105B DEVICE_IL_VERSION text
      103F DEVICE_BUILT_IN_KERNELS text
      1072 DEVICE_LATEST_CONFORMANCE_VERSION_PASSED text
      1027 DEVICE_AVAILABLE bool
      1028 DEVICE_COMPILER_AVAILABLE bool
      103E DEVICE_LINKER_AVAILABLE bool
      1026 DEVICE_ENDIAN_LITTLE bool
      100D DEVICE_ADDRESS_BITS number
      1002 DEVICE_MAX_COMPUTE_UNITS number
      100C DEVICE_MAX_CLOCK_FREQUENCY number MHz
      1025 DEVICE_PROFILING_TIMER_RESOLUTION number ns
      1003 DEVICE_MAX_WORK_ITEM_DIMENSIONS number
      1005 DEVICE_MAX_WORK_ITEM_SIZES sizes
      1004 DEVICE_MAX_WORK_GROUP_SIZE number
      1067 DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE number
      105C DEVICE_MAX_NUM_SUB_GROUPS number
      105D DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS bool
      1065 DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT bool
      1068 DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT bool
      1069 DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT bool
      101F DEVICE_GLOBAL_MEM_SIZE bytes
      1010 DEVICE_MAX_MEM_ALLOC_SIZE bytes
      101C DEVICE_GLOBAL_MEM_CACHE_TYPE choice none,read-only,read-write
      101E DEVICE_GLOBAL_MEM_CACHE_SIZE bytes
      101D DEVICE_GLOBAL_MEM_CACHELINE_SIZE bytes
      1022 DEVICE_LOCAL_MEM_TYPE choice none,local,global
      1023 DEVICE_LOCAL_MEM_SIZE bytes
      1020 DEVICE_MAX_CONSTANT_BUFFER_SIZE bytes
      1021 DEVICE_MAX_CONSTANT_ARGS number
      1017 DEVICE_MAX_PARAMETER_SIZE bytes
      104D DEVICE_MAX_GLOBAL_VARIABLE_SIZE bytes
      1054 DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE bytes
      1049 DEVICE_PRINTF_BUFFER_SIZE bytes
      101A DEVICE_MIN_DATA_TYPE_ALIGN_SIZE bytes
      1019 DEVICE_MEM_BASE_ADDR_ALIGN number bits
      1035 DEVICE_HOST_UNIFIED_MEMORY bool
      1024 DEVICE_ERROR_CORRECTION_SUPPORT bool
      1053 DEVICE_SVM_CAPABILITIES flags coarse_grain_buffer,fine_grain_buffer,fine_grain_system,atomics
      1063 DEVICE_ATOMIC_MEMORY_CAPABILITIES %2$s
      1064 DEVICE_ATOMIC_FENCE_CAPABILITIES %2$s
      1058 DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT bytes
      1059 DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT bytes
      105A DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT bytes
      1033 DEVICE_HALF_FP_CONFIG %1$s
      101B DEVICE_SINGLE_FP_CONFIG %1$s
      1032 DEVICE_DOUBLE_FP_CONFIG %1$s
      1006 DEVICE_PREFERRED_VECTOR_WIDTH_CHAR number
      1007 DEVICE_PREFERRED_VECTOR_WIDTH_SHORT number
      1008 DEVICE_PREFERRED_VECTOR_WIDTH_INT number
      1009 DEVICE_PREFERRED_VECTOR_WIDTH_LONG number
      1034 DEVICE_PREFERRED_VECTOR_WIDTH_HALF number
      100A DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT number
      100B DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE number
      1036 DEVICE_NATIVE_VECTOR_WIDTH_CHAR number
      1037 DEVICE_NATIVE_VECTOR_WIDTH_SHORT number
      1038 DEVICE_NATIVE_VECTOR_WIDTH_INT number
      1039 DEVICE_NATIVE_VECTOR_WIDTH_LONG number
      103C DEVICE_NATIVE_VECTOR_WIDTH_HALF number
      103A DEVICE_NATIVE_VECTOR_WIDTH_FLOAT number
      103B DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE number
      1016 DEVICE_IMAGE_SUPPORT bool
      1011 DEVICE_IMAGE2D_MAX_WIDTH number pixels
      1012 DEVICE_IMAGE2D_MAX_HEIGHT number pixels
      1013 DEVICE_IMAGE3D_MAX_WIDTH number pixels
      1014 DEVICE_IMAGE3D_MAX_HEIGHT number pixels
      1015 DEVICE_IMAGE3D_MAX_DEPTH number pixels
      1040 DEVICE_IMAGE_MAX_BUFFER_SIZE number pixels
      104A DEVICE_IMAGE_PITCH_ALIGNMENT number pixels
      104B DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT number pixels
      1041 DEVICE_IMAGE_MAX_ARRAY_SIZE number
      100E DEVICE_MAX_READ_IMAGE_ARGS number
      100F DEVICE_MAX_WRITE_IMAGE_ARGS number
      104C DEVICE_MAX_READ_WRITE_IMAGE_ARGS number
      1018 DEVICE_MAX_SAMPLERS number
      1029 DEVICE_EXECUTION_CAPABILITIES flags kernel,native_kernel
      102A DEVICE_QUEUE_ON_HOST_PROPERTIES flags out_of_order,profiling
      104E DEVICE_QUEUE_ON_DEVICE_PROPERTIES flags out_of_order,profiling
      1070 DEVICE_DEVICE_ENQUEUE_CAPABILITIES flags supported,replaceable_default
      104F DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE bytes
      1050 DEVICE_QUEUE_ON_DEVICE_MAX_SIZE bytes
      1051 DEVICE_MAX_ON_DEVICE_QUEUES number
      1052 DEVICE_MAX_ON_DEVICE_EVENTS number
      1071 DEVICE_PIPE_SUPPORT bool
      1055 DEVICE_MAX_PIPE_ARGS number
      1056 DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS number
      1057 DEVICE_PIPE_MAX_PACKET_SIZE bytes
      1043 DEVICE_PARTITION_MAX_SUB_DEVICES number
      1048 DEVICE_PREFERRED_INTEROP_USER_SYNC bool
      4000 DEVICE_COMPUTE_CAPABILITY_MAJOR_NV number
      4001 DEVICE_COMPUTE_CAPABILITY_MINOR_NV number
      4002 DEVICE_REGISTERS_PER_BLOCK_NV number
      4003 DEVICE_WARP_SIZE_NV number
      4005 DEVICE_KERNEL_EXEC_TIMEOUT_NV bool
      4038 DEVICE_BOARD_NAME_AMD text
      4043 DEVICE_WAVEFRONT_WIDTH_AMD number
      4108 DEVICE_SUB_GROUP_SIZES_INTEL sizes
      """
          .formatted(FLOAT_FLAGS, ATOMIC_FLAGS);

  private DeviceProperties() {}

  static Map<String, String> of(Info platform, Info device) {
    Map<String, String> properties = new LinkedHashMap<>();
    for (String line : TABLE.lines().toList()) {
      String[] row = line.split(" ", -1);
      int query = Integer.parseInt(row[0], 16);
      Info info = row[1].startsWith("PLATFORM") ? platform : device;
      String value =
          info.bytes(query).hasRemaining()
              ? word(info, query, row[2], row.length > 3 ? row[3] : "").strip()
              : "";
      if (!value.isEmpty()) {
        properties.put("CL_" + row[1], value);
      }
    }
    return properties;
  }

  private static String word(Info info, int query, String style, String detail) {
    long number = info.number(query);
    List<String> names = List.of(detail.split(",", -1));
    return switch (style) {
      case "number" -> number + " " + detail;
      case "hex" -> "0x" + Long.toHexString(number);
      case "bytes" -> Units.bytes(number);
      case "bool" -> number == 0 ? "no" : "yes";
      case "choice" -> number >= 0 && number < names.size() ? names.get((int) number) : "";
      case "flags" ->
          number == 0
              ? "none"
              : join(
                  IntStream.range(0, names.size())
                      .filter(bit -> ((number >> bit) & 1) != 0)
                      .mapToObj(names::get));
      case "sizes" -> join(info.sizes(query).stream().map(String::valueOf));
      case "names" -> join(info.nameVersions(query).stream().map(Info.NameVersion::name));
      case "versions" ->
          join(info.nameVersions(query).stream().map(entry -> entry.major() + "." + entry.minor()));
      default -> info.text(query).replaceAll("\\s+", " ");
    };
  }

  private static String join(Stream<String> words) {
    return words.collect(Collectors.joining(" "));
  }
}
