package dev.kiln.ui.launch.form;

import dev.kiln.project.runfile.Value;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.swt.widgets.Composite;

/** A sampler's three choices. */
final class SamplerFields {
  private record Aspect(String name, List<String> labels, List<String> flags) {}

  /** The first of each is what a sampler has if it names none. */
  private static final List<Aspect> ASPECTS =
      List.of(
          new Aspect(
              "coordinates",
              List.of("Pixels", "Normalised"),
              List.of("CLK_NORMALIZED_COORDS_FALSE", "CLK_NORMALIZED_COORDS_TRUE")),
          new Aspect(
              "addressing",
              List.of("None", "Clamp to edge", "Clamp", "Repeat", "Mirror"),
              List.of(
                  "CLK_ADDRESS_NONE",
                  "CLK_ADDRESS_CLAMP_TO_EDGE",
                  "CLK_ADDRESS_CLAMP",
                  "CLK_ADDRESS_REPEAT",
                  "CLK_ADDRESS_MIRRORED_REPEAT")),
          new Aspect(
              "filter",
              List.of("Nearest", "Linear"),
              List.of("CLK_FILTER_NEAREST", "CLK_FILTER_LINEAR")));

  private SamplerFields() {}

  static void create(Composite parent, Draft draft, String name, List<Object> path) {
    List<String> named = List.of(Spelling.of(draft.get(path)).split("\\W+"));
    List<String> chosen = new ArrayList<>();
    Fields.line(
        parent,
        line -> {
          for (Aspect aspect : ASPECTS) {
            int at = chosen.size();
            List<String> flags = aspect.flags();
            chosen.add(flags.stream().filter(named::contains).findFirst().orElse(flags.get(0)));
            Fields.choice(
                line,
                name + " " + aspect.name(),
                aspect.labels(),
                flags.indexOf(chosen.get(at)),
                index -> {
                  chosen.set(at, flags.get(index));
                  draft.set(path, new Value.Text(String.join(" | ", chosen)));
                });
          }
        });
  }
}
