"""The panels round the map. Each is drawn from views, forecasts and events alone."""
