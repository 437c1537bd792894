"""What screens are made of: dialogs, forms, lists, actions, and the shell that they run in."""
