// As the original engine's games are published.
export const stories: any = {
  "ferry": {                       // the story's id
    "type": "story",
    "title": "The Ferry",
    "description": "A short crossing.",
    "location_id": "jetty",
    "treasure_total": "3",
    "locations": {
      "jetty": {
        "type": "location",
        "title": "Jetty",
        "description": "The ferry rocks.",
        "image_id": "4400123",
        "choices": [
          {"type": "choice", "id": "jetty", "description": "Lift the crate.", "condition": "! p_lifted",
           "result": "p_token && p_lifted", "treasures": "3", "response": "A token, and three coins."},
          {"type": "choice", "id": "deck", "description": "Board.", "condition": "p_token",
           "result": "! p_token", "treasures": "0", "response": ""},
        ],
      },
      /* the end */
      "deck": {
        "type": "location", "title": "Deck", "description": "You are away.", "image_id": "",
        "choices": [{"type": "restart", "description": "Again.", "response": "Morning, once more."}]
      },
    }
  },
};
