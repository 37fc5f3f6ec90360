porch:
END
