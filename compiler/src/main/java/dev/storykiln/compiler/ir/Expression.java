package dev.storykiln.compiler.ir;

/** A condition or a value. Chains are lists, so that a tree is only as deep as its parentheses. */
public sealed interface Expression permits Condition, Value {}
