"""What several games have in common. It imports none of them."""
