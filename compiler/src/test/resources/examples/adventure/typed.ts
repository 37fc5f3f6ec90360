import type {Stories} from "./stories";

const stories: Record<string, unknown> = {
  typed: {location_id: "porch", locations: {porch: {description: "Nothing here is run."}}},
} as const satisfies Stories;
export default stories;
