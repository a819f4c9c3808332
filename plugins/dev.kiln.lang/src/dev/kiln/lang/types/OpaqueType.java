package dev.kiln.lang.types;

import java.util.Locale;

/** Handles whose values only builtins make and use. */
public enum OpaqueType implements Type {
  SAMPLER,
  EVENT,
  CLK_EVENT,
  QUEUE,
  NDRANGE,
  RESERVE_ID;

  @Override
  public String spelling() {
    return name().toLowerCase(Locale.ROOT) + "_t";
  }
}
