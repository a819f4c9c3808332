package dev.kiln.run.lowering;

import dev.kiln.project.runfile.Value;
import dev.kiln.run.data.DataArray;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which memory each name stands for as the steps go by; {@code swap} exchanges two names. */
final class Bindings {
  private final Inputs inputs;
  private final Map<String, String> originals = new HashMap<>();
  private final List<String> allocated = new ArrayList<>();
  private final Set<Integer> written = new HashSet<>();

  Bindings(Inputs inputs) {
    this.inputs = inputs;
  }

  /** The name under which the memory that now has this name was declared. */
  String originalOf(String name) {
    return originals.getOrDefault(name, name);
  }

  /** The memory's place in the plan, which it gets on first being asked for. */
  int indexOf(String name) {
    String original = originalOf(name);
    if (!allocated.contains(original)) {
      inputs.get(original);
      allocated.add(original);
    }
    return allocated.indexOf(original);
  }

  boolean isAllocated(String name) {
    return allocated.contains(originalOf(name));
  }

  List<Input> allocatedInputs() {
    return allocated.stream().map(inputs::get).toList();
  }

  /** The array that a name now stands for, as it was before the first step. */
  DataArray arrayOf(String name) {
    return inputs.get(originalOf(name)).array().withName(name);
  }

  void markWritten(int index) {
    written.add(index);
  }

  boolean isWritten(int index) {
    return written.contains(index);
  }

  void checkSwap(List<Value.Text> names) {
    for (Value.Text name : names) {
      if (!inputs.isMemory(name.value())) {
        throw RunError.at(
            name, "unknown-name", "there is no buffer or image '" + name.value() + "'");
      }
      DataArray first = arrayOf(names.get(0).value());
      DataArray other = arrayOf(name.value());
      if ((first.format() == null) != (other.format() == null)) {
        throw RunError.at(name, "does-not-fit", "a buffer cannot be swapped with an image");
      }
    }
  }

  void swap(List<String> names) {
    if (!names.isEmpty()) {
      String first = originalOf(names.get(0));
      originals.put(names.get(0), originalOf(names.get(1)));
      originals.put(names.get(1), first);
    }
  }
}
