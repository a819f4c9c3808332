package dev.kiln.lang.xtext;

/** Starts Xtext's stock components, which the generator expects to find here. */
public class OpenClStandaloneSetup extends OpenClStandaloneSetupGenerated {}
