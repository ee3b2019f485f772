"""What is kept between runs: settings, profiles and best runs."""
