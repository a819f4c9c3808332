package dev.kiln.ui.launch.form;

import dev.kiln.project.runfile.RunEdits;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.signature.Signature;
import dev.kiln.ui.Background;
import dev.kiln.workspace.launch.LaunchSettings;
import dev.kiln.workspace.launch.Runs;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.swt.widgets.Widget;
import org.jspecify.annotations.Nullable;

/**
 * The configuration as the tabs have it. The run on show is fitted to the kernel's signature, but
 * is stored only once the user edits it: a look at the form while the kernel is half typed must not
 * lose a value.
 */
final class Draft {
  /** A tab. */
  interface Observer {
    /** The run is not the one that the controls were made for. */
    void replaced();

    /** The settings, or the problem with them, have changed. */
    void changed();
  }

  private final List<Observer> observers = new ArrayList<>();
  private @Nullable Background background;
  private LaunchSettings settings = LaunchSettings.EMPTY;
  private Loaded loaded = Loaded.NOTHING;
  private boolean readable;
  private boolean newFile;
  private int step;

  void observe(Observer observer, Widget control) {
    observers.add(observer);
    if (background == null) {
      background = new Background(control, "Checking a launch configuration");
    }
  }

  void read(ILaunchConfiguration configuration) {
    try {
      LaunchSettings stored = LaunchSettings.read(configuration);
      if (!readable || !stored.equals(settings)) {
        readable = true;
        settings = stored;
        step = 0;
        newFile = stored.run().isBlank();
        replace(Loaded.NOTHING);
        load();
      }
    } catch (CoreException fromLaterRelease) {
      readable = false;
      settings = LaunchSettings.EMPTY;
      Objects.requireNonNull(background).cancel();
      replace(new Loaded(null, List.of(), fromLaterRelease.getStatus().getMessage()));
    }
  }

  void writeTo(ILaunchConfigurationWorkingCopy configuration) {
    if (readable) {
      settings.writeTo(configuration);
    }
  }

  LaunchSettings settings() {
    return settings;
  }

  Optional<RunFile> run() {
    return Optional.ofNullable(loaded.run());
  }

  List<Signature> kernels() {
    return loaded.kernels();
  }

  /** Whether there is a run whose text is TOML, so that a field can change it. */
  boolean isEditable() {
    return run().filter(RunFile::isToml).isPresent();
  }

  /** The name of each step's kernel. */
  List<String> steps() {
    return run().map(Runs::kernelNames).orElse(List.of());
  }

  /** The index of the step that the fields edit. */
  int step() {
    return Math.max(0, Math.min(step, steps().size() - 1));
  }

  void showStep(int index) {
    step = index;
    redisplay();
  }

  List<Object> inStep(Object... keys) {
    return Fields.path(List.of("step", step()), keys);
  }

  /** The step's kernel, if the form can edit the step. */
  Optional<Signature> kernel() {
    List<String> steps = steps();
    return isEditable() && !steps.isEmpty()
        ? kernels().stream().filter(each -> each.name().equals(steps.get(step()))).findFirst()
        : Optional.empty();
  }

  @Nullable String problem() {
    return loaded.problem();
  }

  /** The value at a path of keys and indexes. */
  @Nullable Value get(List<?> path) {
    Value value = run().map(RunFile::document).orElse(null);
    for (Object key : path) {
      if (value instanceof Value.Table table && key instanceof String name) {
        value = table.get(name);
      } else if (value != null && key instanceof Integer index && index < value.asList().size()) {
        value = value.asList().get(index);
      } else {
        return null;
      }
    }
    return value;
  }

  /** Sets a value or, for null, removes it. */
  void set(List<?> path, @Nullable Value value) {
    if (loaded.run() != null && !Objects.equals(get(path), value)) {
      setText(new RunEdits(loaded.run()).set(path, value).text());
    }
  }

  void setText(String text) {
    RunFile run = Runs.withText(run().orElseThrow(), text);
    settings = settings.withRun(text);
    loaded = new Loaded(run, kernels(), problem());
    observers.forEach(Observer::changed);
    Objects.requireNonNull(background)
        .request(
            cancellation ->
                new Loaded(
                    run, Runs.kernelsOf(run, cancellation), Loaded.problemWith(run, cancellation)),
            checked -> {
              if (checked.run() == loaded.run()) {
                loaded = checked;
                observers.forEach(Observer::changed);
              }
            });
  }

  /** Gives each parameter that lacks an argument its default. */
  void adapt() {
    run()
        .map(run -> Runs.adapted(run, kernels()))
        .filter(adapted -> adapted != loaded.run())
        .ifPresent(adapted -> setText(adapted.source().text()));
  }

  /** Has the tabs make their controls again. */
  void redisplay() {
    replace(loaded);
  }

  void setDevices(List<String> ids) {
    settings = settings.withDevices(ids);
    observers.forEach(Observer::changed);
  }

  void setFile(LaunchSettings moved) {
    settings = moved;
    newFile = true;
    replace(Loaded.NOTHING);
    load();
    observers.forEach(Observer::changed);
  }

  private void load() {
    LaunchSettings asked = settings;
    boolean isNew = newFile;
    Background jobs = Objects.requireNonNull(background);
    jobs.cancel();
    jobs.request(
        cancellation -> Loaded.of(asked, isNew, cancellation),
        answer -> {
          if (isNew && answer.run() != null) {
            settings = settings.withRun(answer.run().source().text());
            newFile = false;
          }
          replace(answer);
          observers.forEach(Observer::changed);
        });
  }

  private void replace(Loaded next) {
    loaded = next;
    observers.forEach(Observer::replaced);
  }
}
