package dev.kiln.assist.completion;

import dev.kiln.assist.hover.Description;
import dev.kiln.assist.names.NameKind;
import java.util.List;

/** The shapes that kernels are made of. */
final class Templates {
  private record Template(String name, String about, Snippet snippet) {
    Template(String name, String about, String text) {
      this(name, about, Snippet.parse(text));
    }
  }

  private static final List<Template> OUTSIDE_FUNCTIONS =
      List.of(
          new Template(
              "kernel",
              "a kernel over a buffer",
              """
              kernel void ${name}(global ${float} *${data}, uint ${count}) {
              \tsize_t ${i} = get_global_id(0);
              \tif (${i} >= ${count}) {
              \t\treturn;
              \t}
              \t${}
              }"""),
          new Template(
              "kernel",
              "a kernel over an image",
              """
              kernel void ${name}(read_only image2d_t ${source}, write_only image2d_t ${result}) {
              \tint2 at = (int2)(get_global_id(0), get_global_id(1));
              \tif (any(at >= get_image_dim(${result}))) {
              \t\treturn;
              \t}
              \tfloat4 pixel = read_imagef(${source}, at);
              \t${}
              \twrite_imagef(${result}, at, pixel);
              }"""),
          new Template(
              "struct",
              "a struct with a name",
              "typedef struct {\n\t${float} ${field};${}\n} ${Name};"),
          new Template(
              "sampler",
              "a sampler for pixel coordinates",
              "constant sampler_t ${sampler} = CLK_NORMALIZED_COORDS_FALSE | ${CLK_ADDRESS_CLAMP_TO_EDGE} | ${CLK_FILTER_NEAREST};"));

  private static final List<Template> IN_FUNCTIONS =
      List.of(
          new Template(
              "for", "a counting loop", "for (int ${i} = 0; ${i} < ${count}; ${i}++) {\n\t${}\n}"),
          new Template(
              "for",
              "a loop shared by all work-items",
              "for (size_t ${i} = get_global_id(0); ${i} < ${count}; ${i} += get_global_size(0)) {\n\t${}\n}"),
          new Template("if", "an if statement", "if (${condition}) {\n\t${}\n}"),
          new Template("while", "a while loop", "while (${condition}) {\n\t${}\n}"),
          new Template(
              "switch",
              "a switch statement",
              "switch (${value}) {\n\tcase ${0}:\n\t\t${}\n\t\tbreak;\n\tdefault:\n\t\tbreak;\n}"),
          new Template("gid", "this work-item's index", "size_t ${gid} = get_global_id(0);"),
          new Template("barrier", "a barrier for local memory", "barrier(CLK_LOCAL_MEM_FENCE);"),
          new Template(
              "reduce",
              "a sum over a work-group whose size is a power of two",
              """
              for (size_t step = get_local_size(0) / 2; step > 0; step /= 2) {
              \tbarrier(CLK_LOCAL_MEM_FENCE);
              \tif (get_local_id(0) < step) {
              \t\t${partial}[get_local_id(0)] += ${partial}[get_local_id(0) + step];
              \t}
              }"""));

  private Templates() {}

  static void offer(boolean inFunction, Proposals proposals) {
    for (Template template : inFunction ? IN_FUNCTIONS : OUTSIDE_FUNCTIONS) {
      proposals.offer(
          NameKind.TEMPLATE,
          template.name,
          template.about,
          template.snippet,
          () -> Description.ofCode(template.snippet.text()));
    }
  }
}
