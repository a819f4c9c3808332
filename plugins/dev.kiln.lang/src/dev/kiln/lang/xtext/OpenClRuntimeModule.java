package dev.kiln.lang.xtext;

/** Xtext's stock components for the grammar. */
public class OpenClRuntimeModule extends AbstractOpenClRuntimeModule {}
