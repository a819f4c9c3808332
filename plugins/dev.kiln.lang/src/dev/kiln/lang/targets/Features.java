package dev.kiln.lang.targets;

import java.util.Set;

/** The optional features of OpenCL C 3.0, each named by its macro. */
public final class Features {
  public static final String IMAGES = "__opencl_c_images";
  public static final String FP64 = "__opencl_c_fp64";
  public static final String INT64 = "__opencl_c_int64";
  public static final String IMAGE_3D_WRITES = "__opencl_c_3d_image_writes";
  public static final String SUBGROUPS = "__opencl_c_subgroups";
  public static final String GENERIC_ADDRESS_SPACE = "__opencl_c_generic_address_space";
  public static final String PROGRAM_SCOPE_GLOBALS = "__opencl_c_program_scope_global_variables";
  public static final String READ_WRITE_IMAGES = "__opencl_c_read_write_images";
  public static final String DEVICE_ENQUEUE = "__opencl_c_device_enqueue";
  public static final String PIPES = "__opencl_c_pipes";

  /** What 2.0 requires of every device and 3.0 made optional again. */
  static final Set<String> CORE_IN_2_0 =
      Set.of(
          GENERIC_ADDRESS_SPACE,
          PROGRAM_SCOPE_GLOBALS,
          READ_WRITE_IMAGES,
          DEVICE_ENQUEUE,
          PIPES,
          "__opencl_c_atomic_order_acq_rel",
          "__opencl_c_atomic_order_seq_cst",
          "__opencl_c_atomic_scope_device",
          "__opencl_c_atomic_scope_all_devices",
          "__opencl_c_work_group_collective_functions");

  /** The features that extensions bring, from 2.0 on. */
  static final Set<String> OF_EXTENSIONS =
      Set.of(
          "__opencl_c_integer_dot_product_input_4x8bit",
          "__opencl_c_integer_dot_product_input_4x8bit_packed",
          "__opencl_c_ext_image_raw10_raw12",
          "__opencl_c_kernel_clock_scope_device",
          "__opencl_c_kernel_clock_scope_work_group",
          "__opencl_c_kernel_clock_scope_sub_group");

  private Features() {}

  public static boolean isFeature(String name) {
    return name.startsWith("__opencl_c_");
  }
}
