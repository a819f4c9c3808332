package dev.kiln.lang.targets;

import java.util.Collection;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * An extension that Kiln knows by name.
 *
 * @param since the first version of OpenCL C in which compilers offer it
 */
public record Extension(String name, Version since, Kind kind) {
  /** Where an extension matters. */
  public enum Kind {
    /** It changes the language, and the generic target has it. */
    GENERIC,
    /** It changes the language on the devices that list it. */
    DEVICE,
    /** It changes only the host's API, so enabling it in a kernel does nothing. */
    API_ONLY
  }

  private static final Map<String, Extension> KNOWN = new TreeMap<>();

  static {
    add(
        Kind.GENERIC,
        Version.CL1_0,
        """
        khr_3d_image_writes khr_byte_addressable_store khr_fp16 khr_fp64
        khr_global_int32_base_atomics khr_global_int32_extended_atomics khr_int64_base_atomics
        khr_int64_extended_atomics khr_local_int32_base_atomics khr_local_int32_extended_atomics
        amd_media_ops amd_media_ops2 clang_storage_class_specifiers""");
    add(
        Kind.GENERIC,
        Version.CL1_2,
        "khr_depth_images khr_gl_msaa_sharing intel_subgroups intel_subgroups_short");
    add(
        Kind.GENERIC,
        Version.CL2_0,
        """
        khr_mipmap_image khr_mipmap_image_writes khr_srgb_image_writes khr_subgroups
        khr_extended_bit_ops khr_integer_dot_product khr_kernel_clock khr_subgroup_ballot
        khr_subgroup_clustered_reduce khr_subgroup_extended_types khr_subgroup_rotate
        khr_subgroup_non_uniform_arithmetic khr_subgroup_non_uniform_vote khr_subgroup_shuffle
        khr_subgroup_shuffle_relative ext_float_atomics ext_image_raw10_raw12""");
    add(
        Kind.DEVICE,
        Version.CL1_0,
        """
        khr_select_fprounding_mode khr_int64 khr_async_work_group_copy_fence khr_expect_assume
        khr_extended_async_copies khr_work_group_uniform_arithmetic khr_subgroup_named_barrier
        ext_atomic_counters_32 ext_atomic_counters_64
        amd_fp64 amd_printf amd_popcnt amd_vec3 amd_predefined_macros
        arm_printf arm_core_id arm_thread_limit_hint arm_integer_dot_product_int8
        arm_integer_dot_product_accumulate_int8 arm_integer_dot_product_accumulate_int16
        arm_integer_dot_product_accumulate_saturate_int8 arm_non_uniform_work_group_size
        intel_printf intel_required_subgroup_size intel_subgroups_char intel_subgroups_long
        intel_subgroup_local_block_io intel_media_block_io intel_planar_yuv intel_packed_yuv
        intel_device_side_avc_motion_estimation intel_bfloat16_conversions intel_channels
        intel_split_work_group_barrier intel_subgroup_matrix_multiply_accumulate
        intel_subgroup_split_matrix_multiply_accumulate altera_channels nv_pragma_unroll
        img_generate_mipmap qcom_subgroup_shuffle qcom_reqd_sub_group_size""");
    add(
        Kind.API_ONLY,
        Version.CL1_0,
        """
        khr_gl_sharing khr_gl_event khr_gl_depth_images khr_icd khr_spir khr_il_program
        khr_d3d10_sharing khr_d3d11_sharing khr_dx9_media_sharing khr_egl_event khr_egl_image
        khr_image2d_from_buffer khr_initialize_memory khr_terminate_context khr_context_abort
        khr_create_command_queue khr_priority_hints khr_throttle_hints khr_device_uuid
        khr_pci_bus_info khr_extended_versioning khr_suggested_local_work_size khr_semaphore
        khr_device_enqueue_local_arg_types khr_command_buffer khr_command_buffer_multi_device
        khr_command_buffer_mutable_dispatch khr_external_memory khr_external_memory_dma_buf
        khr_external_memory_opaque_fd khr_external_memory_win32 khr_external_semaphore
        khr_external_semaphore_opaque_fd khr_external_semaphore_sync_fd
        khr_external_semaphore_win32 khr_spirv_no_integer_wrap_decoration khr_spirv_linkonce_odr
        khr_spirv_extended_debug_info ext_device_fission ext_migrate_memobject ext_cxx_for_opencl
        ext_image_from_buffer ext_image_requirements_info ext_buffer_device_address
        amd_device_attribute_query amd_offline_devices amd_bus_addressable_memory
        amd_event_callback amd_copy_buffer_p2p amd_assembly_program APPLE_gl_sharing
        APPLE_SetMemObjectDestructor APPLE_ContextLoggingFunctions nv_compiler_options
        nv_device_attribute_query nv_copy_opts nv_create_buffer nv_kernel_attribute
        nv_d3d9_sharing nv_d3d10_sharing nv_d3d11_sharing arm_import_memory
        arm_shared_virtual_memory arm_scheduling_controls intel_unified_shared_memory
        intel_device_attribute_query intel_accelerator intel_motion_estimation
        intel_advanced_motion_estimation intel_va_api_media_sharing intel_dx9_media_sharing
        intel_simultaneous_sharing intel_driver_diagnostics intel_exec_by_local_thread
        qcom_ext_host_ptr qcom_ion_host_ptr pocl_content_size""");
    KNOWN.put("cles_khr_int64", new Extension("cles_khr_int64", Version.CL1_1, Kind.GENERIC));
  }

  private static void add(Kind kind, Version since, String names) {
    for (String suffix : names.replace('\n', ' ').split(" ", -1)) {
      String name = "cl_".concat(suffix);
      KNOWN.put(name, new Extension(name, since, kind));
    }
  }

  /** Every known extension, by name. */
  public static Collection<Extension> known() {
    return Collections.unmodifiableCollection(KNOWN.values());
  }

  public static Optional<Extension> named(String name) {
    return Optional.ofNullable(KNOWN.get(name));
  }
}
