# Listed by the project itself.
org.example.Own
