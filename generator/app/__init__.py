"""What the app's worker calls. Its arguments and results are the data of `web/app/types.ts`."""
