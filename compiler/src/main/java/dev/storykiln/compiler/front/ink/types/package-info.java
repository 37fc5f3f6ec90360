/**
 * Works out which types each variable may hold. Values carry their own types in play, so this only
 * decides where cheaper code will do.
 */
@NullMarked
package dev.storykiln.compiler.front.ink.types;

import org.jspecify.annotations.NullMarked;
