"""What Star Wars Saga Edition alone has."""
