"""What Stars Without Number alone has."""
