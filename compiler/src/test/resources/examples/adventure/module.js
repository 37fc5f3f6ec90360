'use strict';
module.exports = {
  location_id: 'porch',
  locations: {porch: {description: 'It\'s "plain" JavaScript.'}},
};
