package dev.kiln.ui.wizards;

import dev.kiln.lang.builtins.Builtins;
import dev.kiln.lang.lexer.Keywords;
import dev.kiln.lang.targets.Target;

/** The text of new files. */
final class Starters {
  static final String CONFIGURATION =
      """
      format = 1

      # What the host passes to clBuildProgram:
      # include = ["common"]
      # defines = { TILE = 16 }
      # options = "-cl-std=CL1.2"
      """;

  private Starters() {}

  /** A kernel that runs as it is, named after its file. */
  static String kernel(String fileName) {
    String name = fileName.replaceFirst("\\.[^.]*$", "").replaceAll("\\W+", "_");
    Builtins builtins = Builtins.of(Target.generic());
    boolean usable =
        name.matches("[A-Za-z]\\w*")
            && !name.equals("main")
            && !Keywords.isKeyword(name)
            && !builtins.isFunction(name)
            && builtins.type(name) == null;
    return """
        kernel void %s(global const float *input, global float *output)
        {
            size_t i = get_global_id(0);
            output[i] = 2.0f * input[i];
        }
        """
        .formatted(usable ? name : "run_" + name);
  }
}
