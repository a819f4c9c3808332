package dev.kiln.lang.analysis;

import dev.kiln.lang.binder.Binder;
import dev.kiln.lang.builtins.Builtins;
import dev.kiln.lang.targets.PredefinedMacros;
import dev.kiln.lang.targets.Target;
import java.util.List;

/** What programs with the same target and options share. */
public record Setup(Target target, String predefinedMacros, Binder binder, Builtins builtins) {
  public static Setup of(Target target, List<String> options) {
    return new Setup(
        target,
        PredefinedMacros.text(target, options),
        new Binder(target, options),
        Builtins.of(target));
  }
}
