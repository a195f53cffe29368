"""What is kept between launches: preferences and recorded games."""
